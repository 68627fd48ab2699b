package battleship.app.study;

import battleship.app.options.CommonOptions;
import battleship.console.draw.Display;
import battleship.console.draw.Grid;
import battleship.formats.fleets.FleetFile;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.rules.Fleet;
import battleship.rules.placing.Dock;
import battleship.solver.FleetGenerator;
import battleship.terminal.Io;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Draw random fleets, or print them as JSON Lines.")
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

    public FleetCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        CommonOptions.atLeastOne("--count", count);
        Dock dock = Dock.empty(CommonOptions.rules(rules));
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
}
