package battleship.solver.placing;

import battleship.solver.geometry.Geometry;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Dice;
import java.util.SplittableRandom;

/**
 * Draws a dense fleet by a chain in which ships come onto the board, move about and go off again. Each step is as likely
 * as its reverse, but for a factor that depends only on how many ships there are, so in the long run every whole layout
 * is equally likely.
 *
 * <p>The factors are set so that the board keeps filling and emptying. An empty board remembers nothing, so each trip
 * from empty to full and back is independent of the others. A trial run measures how long it takes to make a dozen, and
 * every draw then runs for that long.
 */
final class Tide {
    /** The trips over which the factors are learnt. */
    private static final int LEARNING = 4;

    /** The trips that a draw takes. Those of uneven length count for fewer, since a long one outweighs the rest. */
    private static final int TRIPS = 12;

    private final Geometry geometry;
    private final int[] waiting;
    private final int[][] lots;

    /** By a number of ships: the chance that a try to take one off goes ahead. It is the chance that the last one found room. */
    private final double[] leaving;

    private final double[] tries;
    private final double[] fitted;
    private final Sea trial;
    private int trips;

    /** The steps that were spent on whole layouts: in this trip, in those that count, and the sum of their squares. */
    private int stay;

    private double stays;
    private double squares;

    /** By type, the lots have each placement as often as its weight. */
    Tide(Geometry geometry, int[] waiting, int[][] lots) {
        this.geometry = geometry;
        this.waiting = waiting;
        this.lots = lots;
        leaving = new double[waiting.length + 1];
        tries = new double[leaving.length];
        fitted = new double[leaving.length];
        // Whether a fleet can be drawn must not depend on luck.
        trial = new Sea(new Dice(new SplittableRandom(1)));
    }

    /** Goes on with the trial for at most so many steps, and says whether it has made its trips. */
    boolean mixes(int steps) {
        for (int step = 0; step < steps && stays * stays <= TRIPS * squares; step++) {
            trial.step(trips < LEARNING);
            stay += trial.ships == waiting.length ? 1 : 0;
            if (trial.ships == 0 && stay > 0) {
                stays += trips < LEARNING ? 0 : stay;
                squares += trips < LEARNING ? 0 : (double) stay * stay;
                trips++;
                stay = 0;
            }
        }
        return stays * stays > TRIPS * squares;
    }

    /** Once it mixes. Only the steps on whole layouts are counted: the first that it came to would be one that is easy to reach. */
    int[] draw(Dice dice) {
        Sea sea = new Sea(dice);
        for (double left = stays; left > 0; left -= sea.ships == waiting.length ? 1 : 0) {
            sea.step(false);
        }
        return sea.layout;
    }

    private final class Sea {
        final int[] layout = new int[waiting.length];
        int ships;
        private final Dice dice;
        private final int[] taken = new int[geometry.cells];
        private int steps;

        Sea(Dice dice) {
            this.dice = dice;
        }

        void step(boolean learns) {
            if ((++steps & 0xFFFF) == 0) {
                Checkpoint.pass();
            }
            double drawn = 2 * dice.fraction();
            if (drawn >= 1) {
                comeOn(learns);
            } else if (drawn < leaving[ships]) {
                goOff();
            } else if (ships > 0) {
                int ship = dice.below(ships);
                int placement = clearPlacement(ship);
                if (placement >= 0) {
                    take(layout[ship], -1);
                    take(placement, 1);
                    layout[ship] = placement;
                }
            }
        }

        private void comeOn(boolean learns) {
            if (ships == waiting.length) {
                return;
            }
            int placement = clearPlacement(ships);
            if (learns) {
                fitted[ships] += placement < 0 ? 0 : 1;
                leaving[ships + 1] = fitted[ships] / ++tries[ships];
            }
            if (placement >= 0) {
                take(placement, 1);
                layout[ships++] = placement;
            }
        }

        /** The last ship, or any of its twins. */
        private void goOff() {
            int last = ships - 1;
            int ship = dice.below(ships--);
            while (waiting[ship] != waiting[last]) {
                ship = dice.below(last + 1);
            }
            take(layout[ship], -1);
            layout[ship] = layout[last];
        }

        /** One at random for a ship, or -1 if that is not clear. */
        private int clearPlacement(int ship) {
            int[] lot = lots[waiting[ship]];
            int placement = lot[dice.below(lot.length)];
            for (int cell : geometry.cellsOf[placement]) {
                if (taken[cell] > 0) {
                    return -1;
                }
            }
            return placement;
        }

        private void take(int placement, int change) {
            for (int cell : geometry.cellsOf[placement]) {
                taken[cell] += change;
                for (int beside : geometry.margin[cell]) {
                    taken[beside] += change;
                }
            }
        }
    }
}
