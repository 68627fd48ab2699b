package battleship.solver.aim;

import battleship.rules.Weapon;
import battleship.solver.geometry.Footprint;

/** Takes a use to be worth the sum of its cells' ratings. */
final class RatedWorth implements Worth {
    /** The chance that a torpedo passes a cell about which nothing is known. */
    private static final double PASSES = 0.85;

    private final float[] ratings;

    /** By cell: whether it is beside a lead, or in a scan that made contact. */
    private final boolean[] suspected;

    private float best = Float.MIN_NORMAL;

    RatedWorth(float[] ratings, Tracker tracker) {
        this.ratings = ratings;
        suspected = new boolean[ratings.length];
        for (int lead = 0; lead < tracker.leadCount; lead++) {
            suspect(tracker.geometry.beside[tracker.leads[lead]]);
        }
        tracker.contacts.forEach(this::suspect);
        for (float rating : ratings) {
            best = Math.max(best, rating);
        }
    }

    @Override
    public double of(Footprint aim) {
        Weapon.Kind kind = aim.use.weapon().kind();
        double sum = 0;
        double reach = 1;
        for (int cell : aim.cells) {
            sum += reach * ratings[cell];
            if (kind == Weapon.Kind.SCAN && suspected[cell]) {
                return 0;
            }
            if (kind == Weapon.Kind.TORPEDO && ratings[cell] > 0) {
                reach *= suspected[cell] ? 0 : PASSES;
            }
        }
        return sum / best;
    }

    private void suspect(int[] cells) {
        for (int cell : cells) {
            suspected[cell] = ratings[cell] > 0;
        }
    }
}
