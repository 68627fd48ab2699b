package battleship.rules;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An immutable set of cells of the largest board, in reading order. It is a bit set, so that a shot costs much the
 * same on any board. A cell beyond the largest board cannot be a member.
 *
 * @param bits internal: bit 26 × row + column for each member
 */
public record Cells(Bits bits) {
    public static final Cells NONE = new Cells(Bits.NONE);

    private static final List<Cell> EVERY_CELL = Board.LARGEST.everyCell().toList();
    private static final Map<Cell, Integer> BITS = EVERY_CELL.stream()
            .collect(toMap(identity(), cell -> cell.row() * Board.LARGEST.columns() + cell.column()));
    private static final int NEVER_SET = EVERY_CELL.size();

    /**
     * The set of these cells.
     *
     * @throws IllegalArgumentException if one lies off every board, as the end of a ship that is laid upward from A1 does
     */
    public static Cells of(Collection<Cell> cells) {
        return NONE.changed(set -> cells.forEach(cell -> add(cell, set)));
    }

    /** Those of the cells that lie on the largest board. */
    static Cells clipped(Stream<Cell> cells) {
        return of(cells.filter(BITS::containsKey).toList());
    }

    /**
     * The set with one more cell.
     *
     * @throws IllegalArgumentException if it lies off every board
     */
    public Cells with(Cell cell) {
        return changed(set -> add(cell, set));
    }

    public boolean contains(Cell cell) {
        return bits.set().get(BITS.getOrDefault(cell, NEVER_SET));
    }

    public Cells union(Cells others) {
        return changed(set -> set.or(others.bits.set()));
    }

    public Cells without(Cells others) {
        return changed(set -> set.andNot(others.bits.set()));
    }

    public Cells within(Cells others) {
        return changed(set -> set.and(others.bits.set()));
    }

    public int size() {
        return bits.set().cardinality();
    }

    public Stream<Cell> stream() {
        return bits.set().stream().mapToObj(EVERY_CELL::get);
    }

    /** As in {@code [E4, F4]}. */
    @Override
    public String toString() {
        return stream().toList().toString();
    }

    /** The members that can be reached from a cell by such steps, from member to member. */
    Cells joinedTo(Cell start, Function<Cell, Stream<Cell>> steps) {
        Set<Cell> reached = new HashSet<>(List.of(start));
        spread(start, steps, reached);
        return of(reached);
    }

    private void spread(Cell from, Function<Cell, Stream<Cell>> steps, Set<Cell> reached) {
        for (Cell next :
                steps.apply(from).filter(this::contains).filter(reached::add).toList()) {
            spread(next, steps, reached);
        }
    }

    private Cells changed(Consumer<BitSet> change) {
        return new Cells(bits.changed(change));
    }

    private static void add(Cell cell, BitSet set) {
        set.set(Optional.ofNullable(BITS.get(cell))
                .orElseThrow(() -> new IllegalArgumentException(cell + " lies off every board.")));
    }
}
