package battleship.formats;

import static java.util.stream.Collectors.joining;

import battleship.formats.input.BadInput;
import battleship.rules.Fleet;
import battleship.rules.Labels;
import battleship.rules.Refusal;
import battleship.rules.Verdict;
import battleship.rules.notation.PlacementNotation;
import battleship.rules.placing.Dock;
import java.util.List;
import java.util.Optional;

/** A fleet, one ship to a line: {@code Carrier A1 down} or {@code Destroyer C1 D1}. */
public final class FleetFile {
    private Dock dock;

    private FleetFile(Dock dock) {
        this.dock = dock;
    }

    public static Fleet parse(String text, Dock empty) {
        FleetFile file = new FleetFile(empty);
        Optional<String> title = Listing.read(text, key -> false, file::place);
        return file.dock.launch().match(fleet -> fleet, missing -> {
            throw new BadInput(missing.message() + title.map(" "::concat).orElse(""));
        });
    }

    public static List<String> print(Fleet fleet, Labels labels) {
        return fleet.ships().stream()
                .map(ship -> ship.name() + " "
                        + ship.cells().stream().map(labels::name).collect(joining(" ")))
                .toList();
    }

    private Optional<Refusal> place(String line) {
        Verdict<Dock> placed = new PlacementNotation(dock).ship(line).then(dock::place);
        dock = placed.value().orElse(dock);
        return placed.refusal();
    }
}
