package battleship.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.arena.report.ReportPage;
import battleship.arena.report.ResultsJson;
import battleship.arena.roster.Entry;
import battleship.bots.Forfeit;
import battleship.bots.Launch;
import battleship.formats.input.BadInput;
import battleship.rules.Preset;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedRunTest {
    @TempDir
    Path folder;

    private Runnable afterEachGame = () -> {};

    private Competition tournament(TableFormat format) {
        Plan.Observer observer = new Plan.Observer() {
            @Override
            public void played() {
                afterEachGame.run();
            }

            @Override
            public void forfeited(long game, String bot, Forfeit.Account account) {
                throw new AssertionError(account);
            }

            @Override
            public Optional<Consumer<String>> transcript() {
                return Optional.empty();
            }
        };
        List<Entry> entries =
                Stream.of("easy", "medium", "hard", "medium").map(Entry::of).toList();
        boolean isHunt = format.equals(TableFormat.ALONE);
        Plan plan = new Plan(
                entries,
                Preset.CLASSIC.rules(),
                format,
                isHunt ? 110 : 4,
                7,
                Launch.plain(Duration.ofSeconds(1)),
                0,
                observer);
        return isHunt ? new Hunt(plan) : new Duel(plan, Optional.empty());
    }

    private Path savedAfter(int games, TableFormat format) throws Exception {
        Competition first = tournament(format);
        AtomicInteger played = new AtomicInteger();
        afterEachGame = () -> {
            if (played.incrementAndGet() == games) {
                first.stop();
            }
        };
        first.run(1, () -> {});
        assertThat(first.results().games()).isEqualTo(games);
        first.snapshot().orElseThrow().write(folder.resolve("run"));
        return folder.resolve("run");
    }

    private static String everything(Competition tournament) {
        return (ResultsJson.write(tournament.results(), (bot, game) -> Optional.empty())
                        + ReportPage.of(tournament.results()))
                .replaceAll("\"microsPerMove\":[^,]*|[\\d.]+ [µm]s", "");
    }

    @ParameterizedTest
    @CsvSource({"1, 105, 10", "2, 10, 16", "3, 6, 12"})
    void aRunThatIsStoppedInTheMiddleOfAPartEndsTheSame(int seats, int stoppedAfter, int left) throws Exception {
        TableFormat format = new TableFormat(seats, Seas.SEPARATE, Attribution.NAMED);
        Competition whole = tournament(format);
        whole.run(1, () -> {});

        Competition resumed = tournament(format);
        resumed.resume(SavedRun.read(savedAfter(stoppedAfter, format)));
        assertThat(resumed.gamesLeft()).isEqualTo(left);
        resumed.run(2, () -> {});

        assertThat(everything(resumed)).isEqualTo(everything(whole));
    }

    @Test
    void aDamagedFileIsNamed() throws Exception {
        Path file = savedAfter(5, TableFormat.PAIR);
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2]++;
        Files.write(file, bytes);

        assertThatThrownBy(() -> SavedRun.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("damaged");
    }
}
