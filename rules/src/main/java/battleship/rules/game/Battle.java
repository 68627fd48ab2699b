package battleship.rules.game;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import java.util.Optional;

/** From the first shot to the last. */
final class Battle extends Game {
    Battle(Position position) {
        super(position);
    }

    @Override
    public Phase phase() {
        return Phase.BATTLE;
    }

    @Override
    public Optional<Seat> turn() {
        return Optional.of(position.scoreboard().order().get(0));
    }

    @Override
    Verdict<Game> fire(Move.Fire fire) {
        return new Aim(position.scoreboard(), fire).area().map(area -> after(new Attack(position, fire, area).event()));
    }

    @Override
    Verdict<Game> resign(Move.Resign resign) {
        return without(resign, Battle::new);
    }

    private Game after(Event.Fired fired) {
        Game next = new Battle(position.after(fired));
        for (Seat loser : next.position.sunkBy(fired)) {
            next = Over.orElse(next.position.after(new Event.Left(fired.move(), loser, Exit.SUNK)), Battle::new);
        }
        return next;
    }
}
