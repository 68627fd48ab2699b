package battleship.rules.game;

import static java.util.Objects.requireNonNull;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The whole truth of a game. It never leaves this package.
 *
 * @param moves how many have been accepted
 * @param scoreboard the public part
 * @param fleets the secret part
 * @param history the shots, with every victim named
 */
record Position(int moves, Scoreboard scoreboard, Map<Seat, HiddenFleet> fleets, History history) {
    /** A fleet, with the cells that it covers at hand for each shot. */
    record HiddenFleet(Fleet fleet, Cells cells) {
        boolean isSunk(Cells tried) {
            return cells.without(tried).equals(Cells.NONE);
        }
    }

    Setup setup() {
        return scoreboard.setup();
    }

    Position nextMove() {
        return new Position(moves + 1, scoreboard, fleets, history);
    }

    Position with(Scoreboard changed) {
        return new Position(moves, changed, fleets, history);
    }

    Position placing(Seat owner, Fleet fleet) {
        return new Position(
                moves,
                scoreboard.placedBy(owner),
                BySeat.changing(fleets, List.of(owner), placer -> new HiddenFleet(fleet, fleet.cells())),
                history);
    }

    Position losing(Seat seat, Exit exit) {
        return with(scoreboard.after(new Departure(seat, exit, moves)));
    }

    Position after(Shot shot) {
        Shot heard = setup().attribution().heard(shot, List.of());
        return new Position(moves, scoreboard.after(heard), fleets, history.then(shot));
    }

    /** What a shot at this cell strikes among the fleets that it reaches, after the earlier shots of its volley. */
    List<Hit> hitsAt(Cell cell, List<Seat> reached, List<Cell> earlier) {
        return reached.stream()
                .filter(owner -> fleet(owner).cells().contains(cell))
                .map(owner -> new Hit(
                        Optional.of(owner),
                        fleet(owner)
                                .fleet()
                                .answer(
                                        cell,
                                        scoreboard.tracking(owner).tried().union(Cells.of(earlier)),
                                        setup().rules().disclosure())))
                .toList();
    }

    List<Seat> sunkAmong(TargetArea area) {
        return area.fleets().stream()
                .map(Tracking::owner)
                .filter(owner -> fleet(owner).isSunk(scoreboard.tracking(owner).tried()))
                .toList();
    }

    private HiddenFleet fleet(Seat owner) {
        return requireNonNull(fleets.get(owner));
    }

    /** The fleets that these seats have placed. */
    Map<Seat, Fleet> fleetsOf(List<Seat> seats) {
        return BySeat.changing(
                Map.of(),
                seats.stream().filter(fleets::containsKey).toList(),
                owner -> fleet(owner).fleet());
    }
}
