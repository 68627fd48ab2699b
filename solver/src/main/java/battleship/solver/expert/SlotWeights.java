package battleship.solver.expert;

import battleship.solver.odds.Covers;
import battleship.solver.placing.Prior;
import java.util.Arrays;

/** A prior's weights by slot, given the ships whose places are settled. */
public final class SlotWeights {
    /** By slot: the weight of a placement by itself. */
    final float[] alone;

    /** By slot: the same, with the factors for its contacts with the settled ships. */
    final float[] beside;

    private final Prior prior;
    private final int[] placementOf;
    private int[] settled = {};

    public SlotWeights(Prior prior) {
        this.prior = prior;
        alone = prior.bySlot();
        beside = prior.weighsContacts() ? alone.clone() : alone;
        placementOf = new int[prior.weighsContacts() ? alone.length : 0];
        for (int placement = 0; prior.weighsContacts() && placement < prior.geometry.cellsOf.length; placement++) {
            placementOf[prior.geometry.slots().slot(placement)] = placement;
        }
    }

    /** Takes the ships that are placed now as the settled ones. */
    void settle(Covers covers) {
        if (!prior.weighsContacts()) {
            return;
        }
        int[] now = Arrays.copyOf(covers.placed, covers.depth());
        if (!Arrays.equals(now, settled)) {
            settled = now;
            for (int slot = 0; slot < alone.length; slot++) {
                beside[slot] = alone[slot];
                for (int ship : settled) {
                    beside[slot] *= (float) prior.between(placementOf[slot], placementOf[ship]);
                }
            }
        }
    }

    /** The factor for the contacts among some of these slots. */
    double among(int[] slots, int from, int to) {
        double factor = 1;
        for (int ship = from + 1; prior.weighsContacts() && ship < to; ship++) {
            for (int other = from; other < ship; other++) {
                factor *= prior.between(placementOf[slots[ship]], placementOf[slots[other]]);
            }
        }
        return factor;
    }
}
