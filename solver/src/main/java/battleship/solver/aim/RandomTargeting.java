package battleship.solver.aim;

import battleship.solver.geometry.Geometry;
import java.util.random.RandomGenerator;

/** Any open cell, each as likely as the next. */
public final class RandomTargeting extends Targeting {
    public RandomTargeting(Geometry geometry, RandomGenerator random) {
        super(geometry, random);
    }

    @Override
    protected void rate(int[] called, float[] out) {
        for (int cell = 0; cell < out.length; cell++) {
            out[cell] = tracker.open[cell] * (1 - random.nextFloat());
        }
    }
}
