package battleship.solver.aim;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Result;
import battleship.rules.game.Clue;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/** Rates the cells of one opposing fleet's waters. It knows only the answers that it is told. */
public abstract class Targeting {
    static final int[] NONE_CALLED = {};

    private static final long BYTES_PER_CELL = 60;

    /** For each placement over one cell: its weight, and its place among those of a few wrecks. */
    private static final long BYTES_PER_COVER = 100;

    final Geometry geometry;
    final Tracker tracker;
    final RandomGenerator random;
    private final float[] ratings;

    Targeting(Geometry geometry, RandomGenerator random) {
        Memory.claim(BYTES_PER_CELL * geometry.cells + BYTES_PER_COVER * geometry.cost.covered / geometry.cells);
        this.geometry = geometry;
        this.tracker = new Tracker(geometry);
        this.random = random;
        ratings = new float[geometry.cells];
    }

    public final Tracker tracker() {
        return tracker;
    }

    /** Starts on a new fleet. */
    public void reset() {
        tracker.reset();
    }

    /** Takes an answer. The type is -1 where no ship was named. */
    public void told(int cell, Result result, int type) {
        tracker.told(cell, result, type);
    }

    public final void told(int cell, Answer answer) {
        told(cell, answer.result(), geometry.typeNamedIn(answer));
    }

    /** Takes the answer to a single shot or a scan, or a volley's total. The cells are on the fleet's own board. */
    public final void told(Clue clue) {
        if (clue.cells().size() == 1) {
            told(geometry.index(clue.cell()), clue.answer());
        } else {
            toldOfSeveral(clue);
        }
    }

    /** Takes a scan or a total, which is about several cells at once. */
    protected void toldOfSeveral(Clue clue) {
        clue.scan().ifPresentOrElse(tracker::scanned, () -> tracker.told(clue));
    }

    public Worth worth() {
        rate(NONE_CALLED, ratings);
        return new RatedWorth(ratings.clone(), tracker);
    }

    /** The best single shot, or -1 when no cell is open. */
    public int aim() {
        rate(NONE_CALLED, ratings);
        int best = -1;
        float highest = 0;
        for (int cell = 0; cell < ratings.length; cell++) {
            if (ratings[cell] > highest) {
                highest = ratings[cell];
                best = cell;
            }
        }
        return best;
    }

    /** Sinks a fleet whose waters start at A1, a shot at a time. */
    public final List<Clue> sink(Fleet fleet) {
        return sink(fleet, clues -> aim());
    }

    /** The same, with each shot chosen by someone else from the answers so far. */
    public final List<Clue> sink(Fleet fleet, ToIntFunction<List<Clue>> aim) {
        List<Clue> clues = new ArrayList<>();
        Cells tried = Cells.NONE;
        for (int intact = fleet.cells().size(); intact > 0; ) {
            int shot = aim.applyAsInt(clues);
            Cell cell = geometry.cell(shot);
            Answer answer = fleet.answer(cell, tried, geometry.rules.disclosure());
            told(shot, answer);
            clues.add(new Clue(cell, answer));
            tried = tried.with(cell);
            intact -= answer.result() == Result.MISS ? 0 : 1;
        }
        return clues;
    }

    /**
     * Writes a rating above 0 for each open cell and 0 for the rest. Ratings add up across fleets that share cells.
     *
     * @param called the cells already in this volley
     */
    protected abstract void rate(int[] called, float[] out);
}
