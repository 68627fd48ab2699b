package battleship.terminal.local;

import battleship.formats.fleets.FleetFile;
import battleship.formats.input.TextFile;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.words.Message;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A fleet that a person chose before the game, and keeps through its rematches. */
public interface ReadyFleet {
    ReadyFleet RANDOM = (dock, placer) -> placer.complete(dock);

    Verdict<Fleet> in(Dock dock, RandomPlacer placer);

    /** The word random, or a fleet file, of which it tells what was skipped. */
    static ReadyFleet named(String source, Dock dock, Consumer<Message> skipped) {
        return source.equalsIgnoreCase("random")
                ? RANDOM
                : of(
                        TextFile.read(Path.of(source), text -> FleetFile.parse(text, dock, skipped)),
                        dock.waters().corner());
    }

    /** A fleet written for waters with this top left. A rematch may move the waters, and the fleet goes with them. */
    private static ReadyFleet of(Fleet fleet, Cell corner) {
        return (dock, placer) -> Verdict.accept(new Fleet(fleet.ships().stream()
                .map(ship -> new Ship(
                        ship.name(),
                        ship.cells().stream()
                                .map(dock.waters().corner().minus(corner)::plus)
                                .toList()))
                .toList()));
    }
}
