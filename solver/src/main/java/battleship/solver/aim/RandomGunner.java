package battleship.solver.aim;

import battleship.solver.sea.Sea;
import java.util.random.RandomGenerator;

/** Any open cell, each as likely as the next. */
public final class RandomGunner extends Gunner {
    public RandomGunner(Sea sea, RandomGenerator random) {
        super(sea, random);
    }

    @Override
    void rate(int[] called, float[] out) {
        for (int cell = 0; cell < out.length; cell++) {
            out[cell] = tracker.open[cell] * (1 - random.nextFloat());
        }
    }
}
