package battleship.rules;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An immutable set of cells of the largest board, in reading order. It is a bit set, so that a shot costs much the
 * same on any board. A cell beyond the largest board is never a member.
 *
 * @param bits bit 26 × row + column for each member
 */
public record Cells(BigInteger bits) {
    public static final Cells NONE = new Cells(BigInteger.ZERO);

    private static final List<Cell> EVERY_CELL = Board.LARGEST.everyCell().toList();
    private static final Map<Cell, Integer> BITS = EVERY_CELL.stream()
            .collect(toMap(identity(), cell -> cell.row() * Board.LARGEST.columns() + cell.column()));
    private static final int NEVER_SET = EVERY_CELL.size();

    public static Cells of(Collection<Cell> cells) {
        return cells.stream().reduce(NONE, Cells::with, Cells::and);
    }

    public Cells with(Cell cell) {
        return Optional.ofNullable(BITS.get(cell))
                .map(bits::setBit)
                .map(Cells::new)
                .orElse(this);
    }

    public boolean contains(Cell cell) {
        return bits.testBit(BITS.getOrDefault(cell, NEVER_SET));
    }

    public Cells and(Cells others) {
        return new Cells(bits.or(others.bits));
    }

    public Cells without(Cells others) {
        return new Cells(bits.andNot(others.bits));
    }

    public Cells within(Cells others) {
        return new Cells(bits.and(others.bits));
    }

    public int size() {
        return bits.bitCount();
    }

    public Stream<Cell> stream() {
        return Stream.iterate(bits, rest -> rest.clearBit(rest.getLowestSetBit()))
                .limit(size())
                .map(rest -> EVERY_CELL.get(rest.getLowestSetBit()));
    }

    /** The members that can be reached from a cell by stepping across edges, from member to member. */
    Cells joinedTo(Cell start) {
        return spread(NONE.with(start));
    }

    private Cells spread(Cells reached) {
        Cells next = of(reached.stream().flatMap(Cell::neighbours).toList())
                .within(this)
                .without(reached);
        return next.stream()
                .findAny()
                .map(unvisited -> spread(reached.and(next)))
                .orElse(reached);
    }
}
