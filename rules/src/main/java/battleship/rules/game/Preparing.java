package battleship.rules.game;

import static java.util.function.Predicate.not;

import battleship.rules.Limit;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.stream.Stream;

/** Before the first shot. Those who are seated may place their fleets while other seats are still open. */
final class Preparing extends Game {
    private final Phase phase;

    private Preparing(Position position, Phase phase) {
        super(position);
        this.phase = phase;
    }

    /** The first phase that still waits for someone. With none, the battle begins. */
    static Game orReady(Position position) {
        return Stream.of(Phase.WAITING, Phase.PLACING)
                .filter(not(phase -> phase.waitsFor(position.scoreboard()).isEmpty()))
                .findFirst()
                .<Game>map(phase -> new Preparing(position, phase))
                .orElseGet(() -> new Battle(position));
    }

    @Override
    public Phase phase() {
        return phase;
    }

    @Override
    Verdict<Game> join(Move.Join join) {
        return among(setup().openSeats(), join, Message.of("move.seat-taken"))
                .check(seat -> Limit.faultsInName(join.name()))
                .map(seat -> orReady(position.after(new Event.Joined(position.nextMove(), seat, join.name()))));
    }

    @Override
    Verdict<Game> place(Move.Place place) {
        return among(position.scoreboard().stillPlacing(), place, Message.of("move.nothing-to-place"))
                .then(seat -> setup().dock(seat).placeAll(place.fleet().ships()))
                .then(Dock::launch)
                .map(fleet -> orReady(position.hiding(place.seat(), fleet)
                        .after(new Event.Placed(position.nextMove(), place.seat()))));
    }

    @Override
    Verdict<Game> resign(Move.Resign resign) {
        return without(resign, Preparing::orReady);
    }
}
