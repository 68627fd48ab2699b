package battleship.app.study;

import battleship.app.options.CommonOptions;
import battleship.coach.fleets.Fleets;
import battleship.coach.fleets.Trial;
import battleship.coach.proof.Position;
import battleship.console.draw.Display;
import battleship.console.draw.Grid;
import battleship.console.draw.Layout;
import battleship.formats.fleets.FleetFile;
import battleship.formats.input.BadInput;
import battleship.formats.input.TextFile;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.rules.Fleet;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import battleship.solver.FleetGenerator;
import battleship.terminal.Io;
import battleship.terminal.Progress;
import battleship.terminal.screen.SheetLines;
import java.nio.file.Path;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Draw random fleets, or test how long a fleet lasts against each level.")
public final class FleetCommand implements Runnable {
    private final Io io;

    @Option(names = "--rules", paramLabel = "R", description = CommonOptions.RULES_HELP)
    private String rules = "classic";

    @Option(names = "--count", paramLabel = "N", description = "How many. Default: 1.")
    private long count = 1;

    @Option(names = "--seed", paramLabel = "N", description = CommonOptions.SEED_HELP)
    private @Nullable Long seed;

    @Option(names = "--json", description = "One line of JSON for each fleet.")
    private boolean json;

    @Option(names = "--test", paramLabel = "FILE", description = "Let each level hunt this classic fleet many times.")
    private @Nullable Path tested;

    public FleetCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        CommonOptions.atLeastOne("--count", count);
        Dock dock = Dock.empty(CommonOptions.rules(rules));
        if (tested != null) {
            test(tested, dock);
            return;
        }
        FleetGenerator generator = FleetGenerator.of(dock.rules());
        RandomGenerator random = CommonOptions.random(seed);
        Display display = io.display();
        // Checking flushes, so it is done now and then: often enough to notice that the reader has gone.
        for (long drawn = 0; drawn < count && (drawn % 256 != 0 || !io.out().checkError()); drawn++) {
            Fleet fleet = generator.next(random).orElseThrow();
            if (json) {
                display.print(List.of(Json.write(Json.object()
                        .set("ships", FleetJson.ships(fleet, dock.rules().cellNames())))));
            } else {
                display.print(
                        Grid.of(new Dock(dock.rules(), dock.waters(), fleet), display.style(), display.palette()));
                display.print(FleetFile.print(fleet, dock.rules().cellNames()));
                display.skipLine();
            }
        }
    }

    /** A person gets a first answer at once. A program gets only the last. */
    private void test(Path file, Dock dock) {
        if (count != 1 || !dock.rules().equals(Position.RULES)) {
            throw new BadInput(Message.of("coach.fleet.flags"));
        }
        Fleet fleet = TextFile.read(file, text -> FleetFile.parse(text, dock, io::complain));
        Trial trial = new Trial(fleet, CommonOptions.random(seed));
        Display display = io.display();
        SheetLines lines = new SheetLines(display.palette(), Layout.PAGE);
        trial.step();
        if (!json) {
            display.say(Message.of("coach.fleet.first-answer"));
            display.print(lines.table(Fleets.results(trial)));
            display.skipLine();
            display.flush();
        }
        try (Progress bar = new Progress(io)) {
            bar.show(Message.of("coach.fleet").text(), Trial.STEPS - 1);
            while (trial.done() < 1) {
                trial.step();
                bar.add(1);
            }
        }
        display.print(json ? List.of(Json.write(trial.json())) : lines.stacked(Fleets.results(trial)));
    }
}
