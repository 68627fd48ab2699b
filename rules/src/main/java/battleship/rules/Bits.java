package battleship.rules;

import java.util.BitSet;
import java.util.function.Consumer;

/** A bit set that never changes. */
record Bits(BitSet set) {
    static final Bits NONE = new Bits(new BitSet(0));

    /** A copy, with a change made to it. */
    Bits changed(Consumer<BitSet> change) {
        BitSet copy = new BitSet(set.length());
        copy.or(set);
        change.accept(copy);
        return new Bits(copy);
    }
}
