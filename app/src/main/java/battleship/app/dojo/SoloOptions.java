package battleship.app.dojo;

import static battleship.app.options.CommonOptions.require;

import battleship.app.arena.OutputFile;
import battleship.app.options.CommonOptions;
import battleship.dojo.solo.ClassTable;
import battleship.dojo.solo.Classroom;
import battleship.dojo.solo.Examiner;
import battleship.dojo.solo.Report;
import battleship.terminal.Io;
import battleship.terminal.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Tests one student's solo game, or a whole class's. */
final class SoloOptions {
    @Option(
            names = "--games",
            paramLabel = "N",
            description = "With solo: how many games to play. Default: 48, or as many as two minutes allow.")
    private @Nullable Integer games;

    @Option(
            names = "--roster",
            paramLabel = "DIR",
            description = "With solo: test each student's file or folder in this folder, in the sandbox.")
    private @Nullable Path roster;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write a roster's table for a spreadsheet.")
    private @Nullable Path csv;

    @Option(names = "--no-sandbox", description = "Run a roster's programs with your rights.")
    private boolean unconfined;

    boolean isUsed() {
        return games != null || roster != null || csv != null || unconfined;
    }

    boolean isForAClass() {
        return roster != null;
    }

    boolean test(String command, long seed, Duration patience, Io io) throws IOException, InterruptedException {
        if (games != null) {
            CommonOptions.atLeastOne("--games", games);
        }
        Examiner.Plan plan =
                new Examiner.Plan(games == null ? OptionalInt.empty() : OptionalInt.of(games), seed, patience);
        if (roster != null) {
            return testTheClass(roster, plan, io);
        }
        require(csv == null && !unconfined, "--csv and --no-sandbox are for a --roster.");
        Report report;
        try (Progress progress = new Progress(io)) {
            progress.show("Games", plan.mostGames());
            report = Examiner.examine(command, plan, () -> progress.add(1));
        }
        report.lines().forEach(io.out()::println);
        return report.isPassed();
    }

    private boolean testTheClass(Path folder, Examiner.Plan plan, Io io) throws IOException, InterruptedException {
        OutputFile marks = new OutputFile(csv);
        marks.requireWritable();
        Classroom classroom = new Classroom(folder, !unconfined, plan);
        ClassTable table;
        try (Progress progress = new Progress(io)) {
            progress.show("Students", classroom.size());
            table = classroom.examine(() -> progress.add(1));
        }
        table.lines().forEach(io.out()::println);
        return marks.write(table::csv, io) && table.isPassed();
    }
}
