package battleship.app;

import battleship.arena.Tournament;
import battleship.arena.report.Figures;
import battleship.arena.report.ReportPage;
import battleship.arena.report.ResultsJson;
import battleship.arena.results.Results;
import battleship.bots.Processes;
import battleship.console.draw.Ink;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.words.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Runs a tournament and gives its results: at the end, or as far as they have come at Ctrl-C or a failure. */
final class ArenaRun {
    private final Io io;
    private final Tournament tournament;
    private final ArenaWatch watch;
    private final boolean json;
    private final Optional<Path> report;
    private boolean published;

    ArenaRun(Io io, Tournament tournament, ArenaWatch watch, boolean json, Optional<Path> report) {
        this.io = io;
        this.tournament = tournament;
        this.watch = watch;
        this.json = json;
        this.report = report;
    }

    int run(int threads) throws InterruptedException {
        Interrupt interrupt = Interrupt.runs(() -> {
            tournament.stop();
            watch.finish();
            Processes.shutDown();
            io.err().println("Stopped. These are the results so far.");
            publish();
        });
        try (interrupt) {
            watch.start(tournament.games());
            tournament.run(threads);
            watch.finish();
            return publish();
        } catch (UncheckedIOException failure) {
            watch.finish();
            io.complain(String.valueOf(failure.getMessage()));
            publish();
            return Main.FAILED;
        } finally {
            watch.finish();
        }
    }

    private int publish() {
        Results results = tournament.results();
        synchronized (results) {
            if (published) {
                return 0;
            }
            published = true;
            if (json) {
                io.display().print(List.of(Json.write(ResultsJson.write(results))));
            } else {
                io.display().say(Ink.HEADING, Message.verbatim(Figures.title(results)));
                for (Figures table : Figures.of(results)) {
                    io.display().skipLine();
                    io.display().print(table.lines());
                }
            }
            io.out().flush();
            return report.map(file -> write(file, ReportPage.of(results))).orElse(0);
        }
    }

    private int write(Path file, String page) {
        try {
            Files.writeString(file, page);
            return 0;
        } catch (IOException failure) {
            io.complain("Cannot write " + file + ": " + BadInput.describe(failure) + ".");
            return Main.FAILED;
        }
    }
}
