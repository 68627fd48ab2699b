package battleship.solver.odds;

import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.words.Message;
import battleship.solver.geometry.Cost;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Memory;
import java.util.List;
import java.util.Optional;

/** Picks the way to count that suits a position. It judges by work, not by the clock, so the answer never varies. */
public final class Oddsmaker {
    /** How long an exact count may take before an estimate is given instead. */
    public enum Patience {
        /** For a hint, or one of the many positions of a review. */
        BRIEF(0.06 / Machine.slowness(), 0, 1.5e7, 0.008),
        /** With a standard error of 0.004, no cell should be out by 0.02. */
        USUAL(
                1.5 / Machine.slowness(),
                300_000 / Machine.slowness(),
                1e9 / Math.sqrt(Machine.slowness()),
                Machine.slowness() > 1 ? 0.007 : 0.004),
        /** Never an estimate. */
        ENDLESS(5, Long.MAX_VALUE, 0, 0);

        private final double seconds;
        private final long sweepSteps;
        private final double work;
        private final double error;

        Patience(double seconds, long sweepSteps, double work, double error) {
            this.error = error;
            this.seconds = seconds;
            this.sweepSteps = sweepSteps;
            this.work = work;
        }
    }

    /** For the counts by slot, the stacks of sets, and the pieces of a sweep. */
    private static final int BYTES_PER_SLOT = 90;

    static final double LONGEST_SECONDS = 600;
    private static final long STEPS_WITHOUT_A_SAMPLE = 5_000_000 / Machine.slowness();

    private Oddsmaker() {}

    /** The odds, which have no layouts if the answers contradict each other; or why they cannot be had. */
    public static Verdict<Odds> odds(Geometry geometry, List<Clue> clues, Patience patience) {
        return Memory.briefly(() -> odds(Evidence.of(geometry, clues), patience));
    }

    /** About the most that the odds of these answers hold, tables included, unless they come to a sweep. */
    public static long bytes(Cost cost, List<Clue> clues) {
        return cost.bytes() + Evidence.bytes(cost, clues) + Annealer.bytes(cost) + (BYTES_PER_SLOT + 20L) * cost.slots;
    }

    private static Verdict<Odds> odds(Evidence evidence, Patience patience) {
        Memory.claim((long) BYTES_PER_SLOT * evidence.slots.typeOf.length);
        // Such odds are exact on every machine, so a browser's review agrees with a terminal's.
        boolean isAlwaysCounted = evidence.quotas.isEmpty() && new Lanes(evidence.slots.geometry).suitWholeFleet();
        double seconds = isAlwaysCounted ? 0 : new Sampler(evidence, 1).secondsToCount();
        Optional<Odds> odds = Subtraction.count(evidence, patience.seconds, patience.sweepSteps);
        if (odds.isEmpty() && seconds <= patience.seconds) {
            odds = Counter.count(evidence, isAlwaysCounted ? LONGEST_SECONDS : patience.seconds);
        }
        odds = odds.or(() -> new Sweep(evidence).count(patience.sweepSteps));
        if (patience == Patience.ENDLESS) {
            return Verdict.found(
                    odds.or(() -> Subtraction.count(evidence, LONGEST_SECONDS, 0))
                            .or(() -> seconds <= LONGEST_SECONDS
                                    ? Counter.count(evidence, LONGEST_SECONDS)
                                    : Optional.empty()),
                    () -> Reason.GAVE_UP.because(Message.of("odds.too-hard-to-count")));
        }
        return Verdict.found(
                odds.or(() -> estimate(evidence, patience.work, patience.error))
                        .or(() -> new Sweep(evidence).count(STEPS_WITHOUT_A_SAMPLE)),
                () -> Reason.GAVE_UP.because(Message.of("odds.no-layout-found")));
    }

    /** For answers with no layout: how many of them it takes to leave none. That is 0 when the fleet cannot fit. */
    public static int firstImpossible(Geometry geometry, List<Clue> clues) {
        int possible = -1;
        int impossible = clues.size();
        while (impossible - possible > 1) {
            int middle = (possible + impossible) / 2;
            if (mayBeTrue(geometry, clues.subList(0, middle))) {
                possible = middle;
            } else {
                impossible = middle;
            }
        }
        return impossible;
    }

    private static Optional<Odds> estimate(Evidence evidence, double work, double error) {
        return Memory.briefly(() -> new Estimate(evidence, error, 0).within(work));
    }

    private static boolean mayBeTrue(Geometry geometry, List<Clue> clues) {
        return Memory.briefly(() -> estimate(Evidence.of(geometry, clues), 1e6, 0.1))
                        .isPresent()
                || odds(geometry, clues, Patience.USUAL)
                        .value()
                        .map(Odds::isPossible)
                        .orElse(true);
    }
}
