package battleship.rules.game;

import static java.util.Objects.requireNonNull;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Result;
import battleship.rules.Seat;
import java.util.Collections;
import java.util.EnumMap;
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
record Position(int moves, Scoreboard scoreboard, Map<Seat, Fleet> fleets, History history) {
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
        Map<Seat, Fleet> placed = new EnumMap<>(Seat.class);
        placed.putAll(fleets);
        placed.put(owner, fleet);
        return new Position(moves, scoreboard.placedBy(owner), Collections.unmodifiableMap(placed), history);
    }

    Position losing(Seat seat, Exit exit) {
        return with(scoreboard.after(new Departure(seat, exit, moves)));
    }

    Position after(Shot shot) {
        Shot heard = setup().attribution().heard(shot, Optional.empty());
        return new Position(moves, scoreboard.after(heard), fleets, history.then(shot));
    }

    /** What a shot at this cell strikes among the fleets that it reaches. */
    List<Hit> hitsAt(Cell cell, List<Seat> reached) {
        return reached.stream()
                .map(owner -> new Hit(
                        Optional.of(owner),
                        fleet(owner)
                                .answer(
                                        cell,
                                        scoreboard.tracking(owner).tried(),
                                        setup().rules().disclosure())))
                .filter(hit -> hit.answer().result() != Result.MISS)
                .toList();
    }

    boolean isSunk(Seat owner) {
        return fleet(owner).ships().stream()
                .allMatch(ship -> ship.isSunk(scoreboard.tracking(owner).tried()));
    }

    private Fleet fleet(Seat owner) {
        return requireNonNull(fleets.get(owner));
    }
}
