package battleship.bots;

import static java.util.Objects.requireNonNull;

import battleship.formats.input.BadInput;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.game.Move;
import battleship.rules.game.Stock;
import battleship.rules.placing.Dock;
import battleship.rules.presentation.Outcome;
import battleship.solver.aim.Targeting;
import battleship.solver.aim.Volley;
import battleship.solver.geometry.Geometry;
import battleship.solver.play.Computer;
import battleship.solver.play.Level;
import battleship.solver.play.OwnWeapons;
import battleship.solver.play.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A computer level, playing in this process. */
public final class BuiltInBot implements Bot {
    private final Level level;
    private final Strategy strategy;
    private final List<Clue> incoming = new ArrayList<>();
    private Geometry geometry = Geometry.of(Preset.CLASSIC.rules());
    private @Nullable Targeting targeting;
    private Fleet own = Fleet.NONE;

    public BuiltInBot(Level level, RandomGenerator random) {
        this.level = level;
        strategy = new Strategy(level, random);
    }

    @Override
    public String greet() {
        return level.toString();
    }

    @Override
    public void meet(String opponent) {
        strategy.forget();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A hunt passes the same rules a million times.
    public void begin(Rules rules) {
        incoming.clear();
        own = Fleet.NONE;
        if (targeting != null && (rules == geometry.rules || rules.equals(geometry.rules))) {
            targeting.reset();
        } else {
            geometry = Geometry.of(rules);
            targeting = strategy.targeting(geometry, Attribution.NAMED);
        }
    }

    @Override
    public Fleet place() {
        own = strategy.place(Dock.empty(geometry.rules)).orElseThrow();
        return own;
    }

    @Override
    public List<Cell> shoot(int shots) {
        int best = shots == 1 ? targeting().aim() : -1;
        if (best >= 0) {
            return List.of(geometry.cell(best));
        }
        List<Cell> open = IntStream.range(0, geometry.cells)
                .filter(targeting().tracker()::isOpen)
                .mapToObj(geometry::cell)
                .toList();
        if (open.size() < shots) {
            throw new BadInput(
                    open.size() == 1
                            ? "There is only 1 cell left to fire at."
                            : "There are only " + open.size() + " cells left to fire at.");
        }
        return Volley.choose(List.of(new Volley.Target(targeting(), Cell.TOP_LEFT)), open, shots);
    }

    @Override
    public Move.Fire shootOrUse(Seat seat, List<Stock> stocks) {
        Cells firedOn = Cells.of(
                incoming.stream().flatMap(clue -> clue.cells().stream()).toList());
        return strategy.gunner(geometry)
                .choose(targeting(), new OwnWeapons(stocks, own, firedOn))
                .map(use -> new Move.Fire(seat, Optional.empty(), use))
                .orElseGet(() -> new Move.Fire(seat, Optional.empty(), shoot(1)));
    }

    @Override
    public void result(Cell cell, Answer answer) {
        targeting().told(geometry.index(cell), answer);
    }

    @Override
    public void incoming(Clue clue) {
        incoming.add(clue);
    }

    @Override
    public void answered(Clue clue) {
        targeting().told(clue);
    }

    @Override
    public void reveal(Fleet fleet) {
        strategy.sawFleet(geometry, fleet, Cell.TOP_LEFT);
    }

    @Override
    public void end(Outcome outcome) {
        strategy.sawShots(geometry, incoming);
    }

    @Override
    public void close() {}

    private Targeting targeting() {
        return requireNonNull(targeting);
    }

    /** Plays a seat in a game that is beyond protocol 1. */
    Computer computerIn(Seat seat) {
        return new Computer(strategy, seat);
    }
}
