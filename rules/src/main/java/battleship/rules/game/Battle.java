package battleship.rules.game;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.Verdict;
import java.util.ArrayList;
import java.util.List;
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
        return new Aim(position.scoreboard(), fire)
                .area()
                .map(area -> Over.orElse(afterVolley(fire, area), Battle::new));
    }

    @Override
    Verdict<Game> resign(Move.Resign resign) {
        return without(resign, Battle::new);
    }

    private Position afterVolley(Move.Fire fire, TargetArea area) {
        Position next = position.nextMove();
        List<Hit> hits = new ArrayList<>();
        for (Cell cell : fire.cells()) {
            List<Seat> reached = area.reachedBy(cell);
            Shot shot = new Shot(next.moves(), fire.seat(), area.target(), cell, reached, next.hitsAt(cell, reached));
            hits.addAll(shot.hits());
            next = next.after(shot);
        }
        next = next.with(next.scoreboard().withOrder(orderAfter(hits)));
        for (Seat loser : next.sunkAmong(area)) {
            next = next.losing(loser, Exit.SUNK);
        }
        return next;
    }

    private List<Seat> orderAfter(List<Hit> hits) {
        Turn turn = setup().rules().turn();
        List<Seat> order = position.scoreboard().order();
        return hits.stream().findAny().map(hit -> turn.afterHit(order)).orElseGet(() -> turn.afterMiss(order));
    }
}
