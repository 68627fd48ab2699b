package battleship.solver.expert;

import battleship.solver.odds.Covers;
import battleship.solver.placing.Prior;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A prior's weights by slot, given the ships whose places are settled. */
public final class SlotWeights {
    /** By slot: the weight of a placement by itself. */
    final float[] alone;

    /** By slot: the same, with the factors for its adjacencies with the settled ships, and for the nook that they leave it. */
    final float[] beside;

    private final boolean varies;
    private final Prior prior;
    private final int[] placementOf;
    private final Optional<Nooks> nooks;
    private int @Nullable [] settled;

    public SlotWeights(Prior prior) {
        this(prior, Optional.empty());
    }

    SlotWeights(Prior prior, Optional<Nooks> nooks) {
        this.prior = prior;
        this.nooks = nooks;
        alone = prior.bySlot();
        varies = prior.weighsAdjacencies() || nooks.isPresent();
        beside = varies ? alone.clone() : alone;
        placementOf = new int[varies ? alone.length : 0];
        for (int placement = 0; varies && placement < prior.geometry.cellsOf.length; placement++) {
            placementOf[prior.geometry.slots().slot(placement)] = placement;
        }
    }

    /** Takes the ships that are placed now as the settled ones. */
    void settle(Covers covers) {
        if (!varies) {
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
            nooks.ifPresent(those -> those.weigh(
                    Arrays.stream(now).map(slot -> placementOf[slot]).toArray(), beside));
        }
    }

    /** Changes whenever a whole layout's weight may have, which only nooks can make it do. */
    int version() {
        return nooks.isPresent() ? Arrays.hashCode(settled) : 0;
    }

    /** The factor for the adjacencies among some of these slots. */
    double among(int[] slots, int from, int to) {
        double factor = 1;
        for (int ship = from + 1; prior.weighsAdjacencies() && ship < to; ship++) {
            for (int other = from; other < ship; other++) {
                factor *= prior.between(placementOf[slots[ship]], placementOf[slots[other]]);
            }
        }
        return factor;
    }
}
