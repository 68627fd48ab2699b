package battleship.app.arena;

import static java.util.stream.Collectors.joining;

import battleship.app.options.ExitStatus;
import battleship.arena.Competition;
import battleship.arena.report.Figures;
import battleship.arena.report.ReportPage;
import battleship.arena.report.ResultsJson;
import battleship.arena.report.Summary;
import battleship.arena.results.Results;
import battleship.console.draw.Display;
import battleship.console.draw.Ink;
import battleship.formats.json.Json;
import battleship.rules.words.Message;
import battleship.terminal.Interrupt;
import battleship.terminal.Io;
import java.io.UncheckedIOException;
import java.util.List;

/** Runs a competition and gives its results: at the end, or as far as they have come at Ctrl-C or a failure. */
final class ArenaRun {
    private final Io io;
    private final Competition competition;
    private final ArenaWatch watch;
    private final ArenaSavedRuns savedRuns;
    private final boolean json;
    private final ReportOption report;
    private boolean published;

    ArenaRun(Io io, Competition competition, Mode.Ready ready, boolean json, ReportOption report) {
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
            watch.start("Games", competition.gamesLeft());
            competition.run(threads, () -> savedRuns.saveIfDue(competition));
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
            io.display().print(List.of(Json.write(ResultsJson.write(results))));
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
        summary.verdict().ifPresent(verdict -> {
            display.skipLine();
            display.say(Message.verbatim(verdict));
        });
    }
}
