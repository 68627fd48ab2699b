package battleship.rules.game;

import static java.util.Objects.requireNonNull;

import battleship.rules.Answers;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** From the first shot to the last. */
final class Battle extends Game {
    private static final Map<Answers, Function<List<Shot>, List<Announcement>>> ANNOUNCERS =
            Map.of(Answers.EACH_SHOT, List::copyOf, Answers.TOTALS, shots -> List.of(Total.of(shots)));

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
        return new Aim(position.scoreboard(), fire).area().map(area -> afterVolley(fire, area));
    }

    @Override
    Verdict<Game> resign(Move.Resign resign) {
        return without(resign, Battle::new);
    }

    private Game afterVolley(Move.Fire fire, TargetArea area) {
        int move = position.nextMove();
        List<Shot> shots = new ArrayList<>();
        for (Cell cell : fire.cells()) {
            List<Seat> reached = area.reachedBy(cell);
            List<Hit> hits = position.hitsAt(cell, reached, fire.cells().subList(0, shots.size()));
            shots.add(new Shot(move, fire.seat(), area.target(), cell, reached, hits));
        }
        List<Announcement> said =
                requireNonNull(ANNOUNCERS.get(setup().rules().answers())).apply(shots);
        Event.Fired fired = new Event.Fired(move, fire.seat(), area.target(), said);
        Game next = new Battle(position.after(fired));
        for (Seat loser : next.position.sunkBy(fired)) {
            next = Over.orElse(next.position.after(new Event.Left(move, loser, Exit.SUNK)), Battle::new);
        }
        return next;
    }
}
