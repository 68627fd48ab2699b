package battleship.formats.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.fleets.FleetFile;
import battleship.formats.input.BadInput;
import battleship.rules.Cell;
import battleship.rules.Disclosure;
import battleship.rules.Letters;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Spacing;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.placing.Dock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordTest {
    private static final Rules RULES = Preset.SOLO_4.rules();
    private static final Setup SETUP =
            Setup.of(RULES, List.of(Player.person("Zoë"))).orElseThrow();
    private static final List<Move> MOVES = List.of(
            new Move.Place(Seat.NOBODY, FleetFile.parse("large A0 right\nsmall C0 right", Dock.empty(RULES))),
            fire(0),
            fire(1),
            fire(3));
    private static final String TEXT = RecordLines.of(SETUP, MOVES);

    @TempDir
    Path folder;

    private static Move fire(int column) {
        return new Move.Fire(Seat.FIRST, Optional.empty(), List.of(new Cell(column, 0)));
    }

    private Path saved(String text) throws IOException {
        return Files.writeString(folder.resolve("game.jsonl"), text);
    }

    @Test
    void aRecordCutOffAnywhereInItsLastLineLosesOnlyThatLineAndCanBeContinued() throws IOException {
        int lastLine = TEXT.lastIndexOf('\n', TEXT.length() - 2) + 1;
        for (int length = lastLine; length <= TEXT.length(); length++) {
            Path file = saved(TEXT.substring(0, length));
            GameRecord record = GameRecord.read(file);
            List<Move> kept = MOVES.subList(0, length >= TEXT.length() - 1 ? 4 : 3);
            assertThat(record.moves()).isEqualTo(kept);

            try (RecordWriter writer = RecordWriter.continuing(file, record)) {
                writer.add(fire(2));
                writer.flush();
            }
            assertThat(file)
                    .usingCharset(UTF_8)
                    .hasContent(RecordLines.of(
                            SETUP,
                            Stream.concat(kept.stream(), Stream.of(fire(2))).toList()));
        }
    }

    @Test
    void otherDamageIsAFaultEvenWhereTheGameWouldBeLegal() throws IOException {
        List<String> lines = new ArrayList<>(TEXT.lines().toList());
        lines.remove(2);

        for (String damaged : List.of(
                TEXT.replace("[\"A1\"]", "[\"D1\"]"),
                String.join("\n", lines),
                TEXT + "oops\n",
                TEXT.replace("\"fire\"", "fire"))) {
            Path file = saved(damaged);
            assertThatThrownBy(() -> GameRecord.read(file))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContainingAll("game.jsonl: line ", "damaged");
        }
    }

    @Test
    void aMoveAgainstTheRulesIsAFault() throws IOException {
        Path file = saved(RecordLines.of(SETUP, List.of(MOVES.get(0), fire(0), fire(0))));

        assertThatThrownBy(() -> GameRecord.read(file)).hasMessageContainingAll("line 4", "already been fired on");
    }

    @Test
    void aNewerFormatOrAnotherKindOfFileIsNamed() {
        assertThatThrownBy(() -> GameRecord.read(saved(TEXT.replace("\"version\":2", "\"version\":3"))))
                .hasMessageContaining("newer Battleship");
        assertThatThrownBy(() -> GameRecord.read(saved("name = 'x'"))).hasMessageContaining("not a game record");
        assertThatThrownBy(() -> GameRecord.read(saved(""))).hasMessageContaining("empty");
        assertThatThrownBy(() -> GameRecord.read(saved(TEXT + "\n".repeat(16 << 20))))
                .hasMessageContaining("16 MiB");
    }

    @Test
    void aRecordSurvivesAWindowsEditor() throws IOException {
        assertThat(GameRecord.read(saved("\uFEFF" + TEXT.replace("\n", "\r\n") + "\r\n"))
                        .moves())
                .isEqualTo(MOVES);
    }

    @Test
    void aNewGameNeverOverwritesAnother() throws IOException {
        Path file = saved(TEXT);

        try (RecordWriter writer = RecordWriter.starting(file, SETUP)) {
            assertThatThrownBy(writer::flush).hasMessageContaining("never overwrites");
        }
        assertThat(file).usingCharset(UTF_8).hasContent(TEXT);
    }

    @Test
    void oneGameHasOneWriter() throws IOException {
        Path file = saved(TEXT);
        GameRecord record = GameRecord.read(file);

        try (RecordWriter first = RecordWriter.continuing(file, record);
                RecordWriter second = RecordWriter.continuing(file, record)) {
            first.flush();
            assertThatThrownBy(second::flush).hasMessageContaining("another window");
        }
    }

    @Test
    void movesThatTheDiskRefusedAreWrittenOnceItRecovers() throws IOException {
        Path file = folder.resolve("unplugged/game.jsonl");

        try (RecordWriter writer = RecordWriter.starting(file, SETUP)) {
            MOVES.subList(0, 3).forEach(writer::add);
            assertThatThrownBy(writer::flush).isInstanceOf(IOException.class);
            Files.createDirectory(file.getParent());
            writer.add(MOVES.get(3));
            writer.flush();
        }
        assertThat(file).usingCharset(UTF_8).hasContent(TEXT);
    }

    @Test
    void everyOptionIsKeptInTheHeader() {
        List<Player> four = Collections.nCopies(4, Player.AWAITED);
        Rules classic = Preset.CLASSIC.rules();
        Rules salvo = Preset.SALVO.rules();
        Stream<Setup> newer = Stream.of(
                        Preset.BLIND_SALVO.rules(),
                        Preset.POLISH.rules(),
                        Preset.BRAZILIAN.rules(),
                        classic.with(Spacing.CORNERS),
                        classic.with(Disclosure.NEVER),
                        classic.with(Letters.of("ABCDEFGHJK")),
                        salvo.withShots(OptionalInt.of(3)),
                        salvo.with(List.of(salvo.fleet().get(0).withShots(2))))
                .map(rules -> Setup.of(rules, four).orElseThrow());

        assertThat(Stream.concat(newer, Setup.of(classic, four).orElseThrow().inTeams(2).value().stream()))
                .hasSize(9)
                .allSatisfy(setup -> {
                    assertThat(RecordLines.of(setup, List.of())).contains("\"version\":2");
                    assertThat(GameRecord.read(saved(RecordLines.of(setup, List.of())))
                                    .last()
                                    .setup())
                            .isEqualTo(setup);
                });
    }
}
