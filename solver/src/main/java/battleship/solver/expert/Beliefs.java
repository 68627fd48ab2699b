package battleship.solver.expert;

import battleship.solver.geometry.Slots;
import battleship.solver.odds.Evidence;

/** The placements that may hold a ship, each with its chance. */
public final class Beliefs {
    final int[] slots;
    final float[] chances;
    int size;

    Beliefs(Slots all) {
        slots = new int[all.typeOf.length];
        chances = new float[slots.length];
    }

    static Beliefs of(Slots all, double[] bySlot) {
        Beliefs beliefs = new Beliefs(all);
        for (int slot = 0; slot < bySlot.length; slot++) {
            if (bySlot[slot] > 0) {
                beliefs.add(slot, bySlot[slot]);
            }
        }
        return beliefs;
    }

    void add(int slot, double chance) {
        slots[size] = slot;
        chances[size++] = (float) chance;
    }

    /** Takes in the scans' contacts, one at a time, as if the ships lay independently. */
    void allowFor(Evidence evidence) {
        for (long[] contact : evidence.contacts()) {
            int[] counts = evidence.slots.geometry.counts;
            double[] inside = new double[counts.length];
            for (int at = 0; at < size; at++) {
                inside[evidence.slots.typeOf[slots[at]]] += Slots.holds(contact, slots[at]) ? chances[at] : 0;
            }
            double clear = 1;
            for (int type = 0; type < counts.length; type++) {
                // Never quite all, so that no possible placement is believed impossible.
                inside[type] = Math.min(0.9999, inside[type]);
                clear *= 1 - inside[type];
            }
            int kept = 0;
            for (int at = 0; at < size && clear < 1; at++) {
                int type = evidence.slots.typeOf[slots[at]];
                double unexplained = Slots.holds(contact, slots[at]) ? 0 : clear / (1 - inside[type] / counts[type]);
                slots[kept] = slots[at];
                chances[kept] = (float) Math.min(1, chances[at] * (1 - unexplained) / (1 - clear));
                kept += chances[kept] > 1e-9 ? 1 : 0;
            }
            size = clear < 1 ? kept : size;
        }
    }

    /** Takes the placements that have weight, and leaves the weights at 0. */
    void drain(double[] weights, int[] weighted, int count, double total) {
        for (int at = 0; at < count; at++) {
            add(weighted[at], weights[weighted[at]] / total);
            weights[weighted[at]] = 0;
        }
    }
}
