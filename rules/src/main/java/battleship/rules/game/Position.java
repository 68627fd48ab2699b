package battleship.rules.game;

import static java.util.Objects.requireNonNull;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The whole truth of a game. It never leaves this package.
 *
 * @param moves how many have been accepted
 * @param scoreboard the public part
 * @param fleets the secret part
 * @param heardByAll the events, as the whole table heard them
 * @param heardByTeam the events, for each team that hears more
 */
record Position(
        int moves,
        Scoreboard scoreboard,
        BySeat<HiddenFleet> fleets,
        History heardByAll,
        Map<List<Seat>, History> heardByTeam) {
    /** A fleet, with the cells that it covers at hand for each shot. */
    record HiddenFleet(Fleet fleet, Cells cells) {
        boolean isAfloat(Cells tried) {
            return cells.without(tried).size() > 0;
        }
    }

    static Position start(Setup setup) {
        return new Position(0, Scoreboard.blank(setup), BySeat.none(), History.EMPTY, Map.of());
    }

    Setup setup() {
        return scoreboard.setup();
    }

    int nextMove() {
        return moves + 1;
    }

    History heardBy(List<Seat> team) {
        return heardByTeam.getOrDefault(team, heardByAll);
    }

    /** Takes an event that names every victim, and tells each listener what they may hear of it. */
    Position after(Event event) {
        Attribution attribution = setup().attribution();
        Event announced = attribution.heard(event, List.of());
        Map<List<Seat>, History> told = new HashMap<>();
        for (List<Seat> team : attribution.toldMore(setup().teams())) {
            told.put(team, heardBy(team).then(attribution.heard(event, team)));
        }
        return new Position(event.move(), scoreboard.after(announced), fleets, heardByAll.then(announced), told);
    }

    Position hiding(Seat owner, Fleet fleet) {
        return new Position(
                moves, scoreboard, fleets.with(owner, new HiddenFleet(fleet, fleet.cells())), heardByAll, heardByTeam);
    }

    /** What a shot at this cell strikes among the fleets that it reaches, after the earlier shots of its volley. */
    List<Hit> hitsAt(Cell cell, List<Seat> reached, List<Cell> earlier) {
        return reached.stream()
                .filter(owner -> cellsOf(owner).contains(cell))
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

    /** The owners of the fleets that have no ship left after a volley that struck them. */
    Set<Seat> sunkBy(Event.Fired fired) {
        Set<Seat> struck = EnumSet.noneOf(Seat.class);
        fired.hits().forEach(hit -> hit.owner().ifPresent(struck::add));
        struck.removeIf(
                owner -> fleet(owner).isAfloat(scoreboard.tracking(owner).tried()));
        return struck;
    }

    Cells cellsOf(Seat owner) {
        return fleet(owner).cells();
    }

    private HiddenFleet fleet(Seat owner) {
        return requireNonNull(fleets.get(owner));
    }

    /** The fleets that these seats have placed. */
    Map<Seat, Fleet> fleetsOf(List<Seat> seats) {
        return BySeat.of(
                seats.stream().filter(fleets::containsKey).toList(),
                owner -> fleet(owner).fleet());
    }
}
