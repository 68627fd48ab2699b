package battleship.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.app.Run;
import battleship.app.options.BotOptions;
import battleship.console.draw.Medium;
import battleship.formats.input.BadInput;
import battleship.rules.Preset;
import battleship.rules.daily.Daily;
import battleship.table.Par;
import battleship.terminal.Io;
import battleship.terminal.local.LocalHost;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyCommandTest {
    private static final String EVERY_CELL = Run.everyCell(Preset.CLASSIC);

    @TempDir
    Path data;

    @Test
    void aHuntGoesOnWhereItWasLeftAndThenShowsItsResult() {
        assertThat(hunt(25, "A1\nhint\n")).contains("There are no hints in a daily hunt.");
        String played = hunt(25, EVERY_CELL);
        String result = played.substring(played.indexOf("Battleship daily hunt 2026-12-25"));

        assertThat(played).containsOnlyOnce("already").doesNotContain("Rematch");
        assertThat(result).contains("shots, par " + Par.of(day(25)), "1-day streak");
        assertThat(hunt(25, EVERY_CELL)).endsWith(result).doesNotContain("already");
        assertThat(Run.of(data, "", "replay", record(25), "--json")
                        .json()
                        .get("winner")
                        .asInt(-1))
                .isZero();
    }

    @Test
    void aHuntThatIsResumedOnALaterDayCountsForItsOwn() {
        hunt(24, "A1\n");

        assertThat(Run.of(data, "hint\n" + EVERY_CELL, "play", "--resume").ok())
                .contains("There are no hints", "Battleship daily hunt 2026-12-24");
        assertThat(hunt(25, EVERY_CELL)).contains("2-day streak");
    }

    @Test
    void neitherACopyNorADeletedRecordGivesASecondTry() throws IOException {
        hunt(25, "");
        Path copy = Files.copy(record(25), data.resolve("copy.jsonl"));
        assertThat(hunt(25, "resign\nyes\n")).contains("Resigned after 0 shots", "No streak");

        assertThat(Run.of(data, EVERY_CELL + "yes\n", "play", "--resume", copy).ok())
                .contains("There is one try a day")
                .doesNotContain("streak");
        Files.delete(record(25));
        assertThatThrownBy(() -> hunt(25, EVERY_CELL))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("You have had your try");
        assertThat(data.resolve("daily.txt"))
                .hasContent("2026-12-25 begun\n2026-12-25 resigned\n2026-12-25 shots 0 par " + Par.of(day(25)));
    }

    @Test
    void onlyAYesSpendsTheTryOnAResignation() {
        assertThat(hunt(25, "resign\n\nresign\nA1\n")).contains("only try", "Resign? (yes or no):");
        assertThat(data.resolve("daily.txt")).hasContent("2026-12-25 begun");

        assertThat(hunt(25, "resign\nno\n" + EVERY_CELL)).contains("Sunk in");
    }

    @Test
    void aTornLineOfTheLogSpoilsNoOther() throws IOException {
        Files.writeString(data.resolve("daily.txt"), "2026-12-24 sunk\n2026-1");

        assertThat(hunt(25, EVERY_CELL)).contains("2-day streak");
        assertThat(data.resolve("daily.txt")).content().contains("\n2026-12-25 begun\n");
    }

    @Test
    void aLogThatCannotBeWrittenDoesNotStopPlay() throws IOException {
        Files.createDirectory(data.resolve("daily.txt"));

        assertThat(hunt(25, EVERY_CELL)).contains("Your streak cannot be kept", "Sunk in");
    }

    @Test
    void theCommandAndTheMenuOpenIt() {
        assertThat(Run.of(data, "", "daily").ok()).contains("One fleet for everyone today");
        assertThat(Run.of(data, "8\nresign\nyes\n").ok()).contains("7  online", "8  daily", "Resigned after 0 shots");
    }

    @Test
    void theCommandTakesAPastDayAndNoOther() {
        assertThat(Run.of(data, "A1\n", "daily", "2020-02-29").ok())
                .contains("Daily hunt, 2020-02-29", "does not count for the streak");
        assertThat(data.resolve("daily.txt")).hasContent("2020-02-29 late\n2020-02-29 begun");
        assertThat(Run.of(data, "", "daily", "2021-02-29").refused()).contains("is not a date");
        assertThat(Run.of(data, "", "daily", "9999-01-01").refused()).contains("has not opened yet");
    }

    private String hunt(int december, String typed) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(said, true, UTF_8);
        LocalHost host = new LocalHost(
                new Io(new ByteArrayInputStream(typed.getBytes(UTF_8)), out, out, Medium.PIPE, data),
                new SplittableRandom(december),
                new BotOptions());
        host.hold(host.daily(day(december), day(december)), true);
        return said.toString(UTF_8);
    }

    private Path record(int december) {
        return data.resolve("games/daily-2026-12-" + december + ".jsonl");
    }

    private static Daily day(int december) {
        return new Daily(LocalDate.of(2026, 12, december));
    }
}
