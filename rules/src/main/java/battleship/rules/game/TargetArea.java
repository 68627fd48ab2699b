package battleship.rules.game;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Seat;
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
    /** The cells where a shot could still strike something. */
    public Cells open() {
        return across(Tracking::open);
    }

    public int volleySize() {
        return Math.min(shots, open().size());
    }

    public List<Seat> owners() {
        return fleets.stream().map(Tracking::owner).toList();
    }

    Cells waters() {
        return across(Tracking::waters);
    }

    Cells untried() {
        return across(Tracking::untried);
    }

    List<Seat> reachedBy(Cell shot) {
        return fleets.stream()
                .filter(fleet -> fleet.untried().contains(shot))
                .map(Tracking::owner)
                .toList();
    }

    private Cells across(Function<Tracking, Cells> cells) {
        Cells all = Cells.NONE;
        for (Tracking fleet : fleets) {
            all = all.union(cells.apply(fleet));
        }
        return all;
    }
}
