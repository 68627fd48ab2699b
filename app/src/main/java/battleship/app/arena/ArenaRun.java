package battleship.app.arena;

import static java.util.stream.Collectors.joining;

import battleship.app.options.ExitStatus;
import battleship.arena.Competition;
import battleship.arena.RecordFolder;
import battleship.arena.report.Figures;
import battleship.arena.report.ReportPage;
import battleship.arena.report.ResultsJson;
import battleship.arena.report.Summary;
import battleship.arena.results.NotableGame;
import battleship.arena.results.Results;
import battleship.console.draw.Display;
import battleship.console.draw.Ink;
import battleship.formats.json.Json;
import battleship.rules.words.Message;
import battleship.terminal.Interrupt;
import battleship.terminal.Io;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Runs a competition and gives its results: at the end, or as far as they have come at Ctrl-C or a failure. */
final class ArenaRun {
    private final Io io;
    private final Competition competition;
    private final ArenaWatch watch;
    private final ArenaSavedRuns savedRuns;
    private final boolean json;
    private final OutputFile report;
    private boolean published;

    ArenaRun(Io io, Competition competition, Mode.Ready ready, boolean json, OutputFile report) {
        this.io = io;
        this.competition = competition;
        watch = ready.watch();
        savedRuns = ready.savedRuns();
        this.json = json;
        this.report = report;
    }

    int run(int threads) throws InterruptedException {
        Interrupt interrupt = Interrupt.runs(() -> {
            competition.stop();
            watch.stopTheBots();
            publish();
        });
        try (interrupt) {
            long games = competition.gamesLeft();
            watch.start("Games", played -> expected(games, played));
            competition.run(threads, () -> savedRuns.saveIfDue(competition));
            watch.endStage();
            long reviews = competition.reviewsDue();
            watch.start("Reviews", done -> reviews);
            competition.review();
            watch.finish();
            return publish();
        } catch (UncheckedIOException failure) {
            watch.finish();
            io.complain(String.valueOf(failure.getMessage()));
            publish();
            return ExitStatus.FAILED;
        } finally {
            watch.finish();
        }
    }

    /** A comparison stops when it has its answer. */
    private long expected(long games, long played) {
        return competition
                .test()
                .map(test -> {
                    Results soFar = competition.results();
                    return Math.min(games, played + (long) test.gamesNeeded(soFar.wins(0, 1), soFar.wins(1, 0)));
                })
                .orElse(games);
    }

    /** A signal ends the games too, so two threads may come here. The saved run goes only once all is written. */
    private synchronized int publish() {
        if (published) {
            return 0;
        }
        published = true;
        boolean isCutShort = competition.isStopped();
        boolean isKept = isCutShort && savedRuns.save(competition);
        Results results = competition.results();
        if (json) {
            io.display().print(List.of(Json.write(ResultsJson.write(results, saved(results, competition::records)))));
        } else {
            print(results);
        }
        io.out().flush();
        boolean isWritten = report.write(() -> ReportPage.of(results), io);
        if (isCutShort) {
            io.err().println("Stopped. These are the results so far.");
        } else if (isWritten) {
            savedRuns.forget(results.terms().seed());
        } else {
            isKept = savedRuns.save(competition);
        }
        if (isKept && results.terms().test().isEmpty()) {
            io.err().println("To go on, run the same command with --resume.");
        }
        return isWritten ? 0 : ExitStatus.FAILED;
    }

    private void print(Results results) {
        Summary summary = new Summary(results);
        Display display = io.display();
        display.say(Ink.HEADING, Message.verbatim(summary.title()));
        for (Figures table : summary.tables()) {
            display.skipLine();
            display.print(table.lines());
        }
        if (!summary.setAside().isEmpty()) {
            display.skipLine();
            display.say(Message.verbatim(
                    summary.setAside().stream().map(results::label).collect(joining(", ", "Set aside: ", "."))));
        }
        for (String paragraph : summary.verdict()) {
            display.skipLine();
            display.say(Message.verbatim(paragraph));
        }
        WorstGames kept = new WorstGames(io.dataFolder(), competition.games());
        for (List<String> advice :
                summary.advice(saved(results, () -> competition.records().or(kept::folder)))) {
            display.skipLine();
            display.print(advice);
        }
    }

    /** Saving a game again finds the file that it is in. The results matter more than a file that cannot be written. */
    private static BiFunction<Integer, NotableGame, Optional<Path>> saved(
            Results results, Supplier<Optional<RecordFolder>> records) {
        return (bot, game) -> {
            try {
                return records.get()
                        .map(folder -> folder.save(game.number(), List.of(results.label(bot)), game.record()));
            } catch (UncheckedIOException unwritable) {
                return Optional.empty();
            }
        };
    }
}
