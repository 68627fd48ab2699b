package battleship.solver.odds;

import battleship.solver.geometry.Slots;
import battleship.solver.work.Cores;
import battleship.solver.work.Memory;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Odds from independent runs of sampling, whose disagreement gives the error. */
final class Estimate {
    private static final int RUNS = 16;

    /** The share of the work that goes to a first trial, which tells how much more is needed. */
    private static final double TRIAL = 1 / 32.0;

    /** Totals can leave a few layouts that are still too slow to count. Whole counts of so few would spoil the chances. */
    private static final int FEWEST_UNDER_TOTALS = 200;

    /** A way to sample. Work is measured in placements weighed, of which a core does some 300 million a second. */
    interface Method {
        Tally run(int seed, double work);
    }

    private final Evidence evidence;
    private final double sought;
    private int seed;

    /** It stops early once it has the standard error that is sought. */
    Estimate(Evidence evidence, double sought, int seed) {
        this.sought = sought;
        this.evidence = evidence;
        this.seed = seed;
    }

    /** Nothing, if no layout was found. */
    Optional<Odds> within(double work) {
        Method branches = (run, share) -> new Sampler(evidence, run).run(share);
        Optional<Odds> branched = evidence.hasTotals() ? Optional.empty() : by(branches, TRIAL * work);
        if (error(branched) * Math.sqrt(TRIAL) < sought) {
            return refined(branched, branches, work);
        }
        Method chains = Annealer.uniform(evidence)::run;
        Optional<Odds> annealed = by(chains, TRIAL * work);
        return error(branched) < error(annealed) ? refined(branched, branches, work) : refined(annealed, chains, work);
    }

    private Optional<Odds> refined(Optional<Odds> trial, Method method, double work) {
        double shortfall = error(trial) / sought;
        return shortfall <= 1
                ? trial
                : by(method, work * Math.min(1, 2 * TRIAL * shortfall * shortfall))
                        .or(() -> trial);
    }

    private static double error(Optional<Odds> odds) {
        return odds.map(Odds::error).orElse(1.0);
    }

    private Optional<Odds> by(Method method, double work) {
        Slots slots = evidence.slots;
        // By run: the weight of each cell, then of all its layouts, then their number.
        int cells = slots.geometry.cells;
        List<double[]> runs = Cores.map(
                IntStream.range(seed * RUNS, ++seed * RUNS).boxed().toList(),
                run -> Memory.briefly(() -> {
                    Tally tally = method.run(run, work / RUNS);
                    double[] sums = new double[cells + 2];
                    for (int slot = 0; slot < tally.bySlot().length; slot++) {
                        for (int cell : slots.cellsOf[slot]) {
                            sums[cell] += tally.weight() * tally.bySlot()[slot];
                        }
                    }
                    sums[cells] = tally.weight();
                    sums[cells + 1] = tally.layouts() / RUNS;
                    return sums;
                }));
        double[] sums = new double[cells + 2];
        runs.forEach(run -> Arrays.setAll(sums, at -> sums[at] + run[at]));
        double weight = sums[cells];
        if (weight == 0) {
            return Optional.empty();
        }
        double[] chances = new double[cells];
        double worst = 0;
        for (int cell = 0; cell < cells; cell++) {
            chances[cell] = Math.min(1, sums[cell] / weight);
            // The jackknife: how far the chance moves when each run is left out. Unlike their spread, it shows when one
            // outweighs the rest.
            double squares = 0;
            for (double[] run : runs) {
                double others = weight - run[cells];
                double moved = others > 1e-9 * weight ? (sums[cell] - run[cell]) / others - chances[cell] : 1;
                squares += moved * moved;
            }
            worst = Math.max(worst, squares);
        }
        return Optional.of(Odds.estimated(
                Math.max(evidence.hasTotals() ? FEWEST_UNDER_TOTALS : 1, sums[cells + 1]), chances, Math.sqrt(worst)));
    }
}
