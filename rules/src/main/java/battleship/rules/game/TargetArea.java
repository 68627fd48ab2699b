package battleship.rules.game;

import static java.util.function.Predicate.not;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The fleets that one volley goes to: a single opponent's on separate seas, and otherwise all of them.
 *
 * @param target the player to name, on separate seas
 * @param fleets what the table knows of each
 * @param shots what the turn allows the shooter
 */
public record TargetArea(Optional<Seat> target, List<Tracking> fleets, int shots) {
    public TargetArea {
        fleets = List.copyOf(fleets);
    }

    /** The cells where a shot could still strike something. */
    public Cells open() {
        return across(Tracking::open);
    }

    public int volleySize() {
        return Math.min(shots, open().size());
    }

    public List<Seat> owners() {
        return ownersOf(fleets);
    }

    public Cells waters() {
        return across(Tracking::waters);
    }

    public Cells untried() {
        return across(Tracking::untried);
    }

    Cells cleared() {
        return across(Tracking::cleared);
    }

    /** The owners of the fleets that a shot at this cell could strike. */
    List<Seat> reachedBy(Cell shot) {
        List<Tracking> reached = new ArrayList<>(fleets);
        reached.removeIf(not(fleet -> fleet.waters().contains(shot)));
        reached.removeIf(fleet -> fleet.tried().contains(shot));
        return List.copyOf(ownersOf(reached));
    }

    private static List<Seat> ownersOf(List<Tracking> fleets) {
        List<Seat> owners = new ArrayList<>();
        fleets.forEach(fleet -> owners.add(fleet.owner()));
        return owners;
    }

    private Cells across(Function<Tracking, Cells> cells) {
        Cells all = Cells.NONE;
        for (Tracking fleet : fleets) {
            all = all.union(cells.apply(fleet));
        }
        return all;
    }
}
