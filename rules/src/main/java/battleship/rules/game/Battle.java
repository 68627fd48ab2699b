package battleship.rules.game;

import static java.util.Objects.requireNonNull;

import battleship.rules.Answers;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** From the first shot to the last. */
final class Battle extends Game {
    private static final Map<Answers, UnaryOperator<List<Shot>>> TELLINGS = Map.of(
            Answers.EACH_SHOT,
            shots -> shots,
            Answers.TOTALS,
            shots -> Total.of(shots).told());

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
        List<Shot> shots = new ArrayList<>();
        for (Cell cell : fire.cells()) {
            List<Seat> reached = area.reachedBy(cell);
            List<Hit> hits = next.hitsAt(cell, reached, fire.cells().subList(0, shots.size()));
            shots.add(new Shot(next.moves(), fire.seat(), area.target(), cell, reached, hits));
        }
        for (Shot told : requireNonNull(TELLINGS.get(setup().rules().answers())).apply(shots)) {
            next = next.after(told);
        }
        next = next.with(next.scoreboard().withOrder(orderAfter(shots)));
        for (Seat loser : next.sunkAmong(area)) {
            next = next.losing(loser, Exit.SUNK);
        }
        return next;
    }

    private List<Seat> orderAfter(List<Shot> shots) {
        Turn turn = setup().rules().turn();
        List<Seat> order = position.scoreboard().order();
        return shots.stream()
                .flatMap(shot -> shot.hits().stream())
                .findAny()
                .map(hit -> turn.afterHit(order))
                .orElseGet(() -> turn.afterMiss(order));
    }
}
