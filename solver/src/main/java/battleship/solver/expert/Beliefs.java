package battleship.solver.expert;

import battleship.solver.geometry.Slots;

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

    /** Takes the placements that have weight, and leaves the weights at 0. */
    void drain(double[] weights, int[] weighted, int count, double total) {
        for (int at = 0; at < count; at++) {
            add(weighted[at], weights[weighted[at]] / total);
            weights[weighted[at]] = 0;
        }
    }
}
