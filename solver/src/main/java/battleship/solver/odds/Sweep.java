package battleship.solver.odds;

import battleship.rules.Cell;
import battleship.solver.geometry.Footprints;
import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The exact count for a fleet of many small ships: a dynamic program over the cells in reading order. A state is which
 * of the coming cells are taken, and how many ships of each type are left. A pass forward counts the ways to reach each
 * state, and a pass back the ways to finish from it; their product is a placement's count. Only one layer in each row is
 * kept from the first pass, and the others are made again.
 */
final class Sweep {
    private static final int BYTES_PER_STATE = 16;

    /** Layers' worth of memory that the tables in use take, beside the layers that are kept. */
    private static final int WORKING_LAYERS = 10;

    private static final int PIECES_PER_STEP = 50;
    private static final long MOST_BYTES = 1_500_000_000;

    private final Evidence evidence;
    private final Geometry geometry;
    private final Footprints footprints;
    private final List<List<Piece>> startingAt = new ArrayList<>();
    private final long[] bySlot;
    private long start;
    private int bits;

    /** The most states that a layer may have, and how many there is memory for so far. */
    private long mostStates;

    private long roomFor;

    /** A state has the cells in its low bits, and above them a field for each type. */
    private record Piece(int slot, long cells, long taken, long field, long one) {}

    Sweep(Evidence evidence) {
        this.evidence = evidence;
        geometry = evidence.slots.geometry;
        footprints = new Footprints(geometry);
        bySlot = new long[evidence.slots.typeOf.length];
    }

    /** Nothing, if there are quotas, a state needs more than a long, a count overflows, or the states are too many. */
    Optional<Odds> count(long mostSteps) {
        try {
            return mostSteps > 0 && evidence.quotas.isEmpty() && cutPieces() ? sweep(mostSteps) : Optional.empty();
        } catch (ArithmeticException overflow) {
            return Optional.empty();
        }
    }

    private boolean cutPieces() {
        Slots slots = evidence.slots;
        int[] placements = new int[slots.mostOfAType()];
        for (int cell = 0; cell < footprints.cells; cell++) {
            startingAt.add(new ArrayList<>());
        }

        int top = Long.SIZE;
        for (int type = 0; type < geometry.counts.length; type++) {
            int width = Integer.SIZE - Integer.numberOfLeadingZeros(geometry.counts[type]);
            top -= width;
            start |= (long) geometry.counts[type] << top;
            for (int at = slots.list(evidence.possible, type, placements) - 1; at >= 0; at--) {
                int placement = slots.placement(placements[at]);
                Checkpoint.passNowAndThen(at);
                int[] taken = footprints.taken(placement);
                bits = Math.max(bits, taken[taken.length - 1] - taken[0] + 1);
                if (bits > top) {
                    return false;
                }
                startingAt
                        .get(taken[0])
                        .add(new Piece(
                                placements[at],
                                mask(footprints.of(placement)),
                                mask(taken),
                                ((1L << width) - 1) << top,
                                1L << top));
            }
        }
        return bits <= top;
    }

    private static long mask(int[] cells) {
        return Arrays.stream(cells).mapToLong(cell -> 1L << (cell - cells[0])).sum();
    }

    private Optional<Odds> sweep(long mostSteps) {
        int width = footprints.width;
        long memory = Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 2);
        mostStates = memory / BYTES_PER_STATE / (footprints.cells / width + 2 * width + WORKING_LAYERS);
        Deque<Layer> rows = new ArrayDeque<>();
        Layer layer = new Layer(1);
        layer.add(start, 1);
        layer.pack();
        for (int cell = 0; cell < footprints.cells; cell++) {
            mostSteps -= (long) layer.size * (1 + startingAt.get(cell).size() / PIECES_PER_STEP);
            if (mostSteps < 0) {
                return Optional.empty();
            }
            Memory.claim((long) BYTES_PER_STATE * layer.size);
            if (cell % width == 0) {
                rows.push(layer);
            }
            layer = forward(layer, cell);
        }
        Layer finishes = new Layer(1);
        finishes.add(0, 1);
        // Another core makes the row above while this one goes back through its own.
        CompletableFuture<Deque<Layer>> above =
                CompletableFuture.completedFuture(wholeRow(rows.pop(), rows.size() * width));
        for (int first = rows.size() * width; first >= 0; first -= width) {
            Deque<Layer> row = above.join();
            if (first > 0) {
                Layer opening = rows.pop();
                int from = first - width;
                above = Checkpoint.isSupervised()
                        ? CompletableFuture.completedFuture(wholeRow(opening, from))
                        : CompletableFuture.supplyAsync(() -> wholeRow(opening, from));
            }
            while (!row.isEmpty()) {
                finishes = back(row.pop(), first + row.size(), finishes);
            }
        }
        return Optional.of(
                Odds.counted(finishes.count(start), evidence.slots.spread(bySlot, new long[geometry.cells])));
    }

    /** The layers of a row, the last on top. */
    private Deque<Layer> wholeRow(Layer opening, int first) {
        Deque<Layer> row = new ArrayDeque<>(List.of(opening));
        while (row.size() < footprints.width) {
            row.push(forward(row.element(), first + row.size() - 1));
        }
        return row;
    }

    private Layer forward(Layer layer, int cell) {
        Checkpoint.pass();
        Layer next = new Layer(layer.size + layer.size / 2);
        Piece[] pieces = startingAt.get(cell).toArray(Piece[]::new);
        boolean mayStayEmpty = mayStayEmpty(cell);
        for (int at = 0; at < layer.size; at++) {
            long state = layer.pairs[2 * at];
            if (mayStayEmpty || (state & 1) != 0) {
                next.add(stepped(state), layer.pairs[2 * at + 1]);
            }
            for (Piece piece : pieces) {
                if (fits(piece, state)) {
                    next.add(stepped((state | piece.taken) - piece.one), layer.pairs[2 * at + 1]);
                }
            }
            if (next.size > roomFor) {
                makeRoom(next.size);
            }
        }
        return next.pack();
    }

    /** One layer can have hundreds of times the states of the last, so this cannot wait until it is whole. */
    private void makeRoom(int states) {
        if (states > mostStates) {
            throw new ArithmeticException();
        }
        long more = Math.min(mostStates, states + states / 4) - roomFor;
        Memory.claim(more * BYTES_PER_STATE * WORKING_LAYERS);
        roomFor += more;
    }

    private Layer back(Layer layer, int cell, Layer later) {
        Checkpoint.pass();
        Layer finishes = new Layer(layer.size);
        Piece[] pieces = startingAt.get(cell).toArray(Piece[]::new);
        boolean mayStayEmpty = mayStayEmpty(cell);
        for (int at = 0; at < layer.size; at++) {
            long state = layer.pairs[2 * at];
            long ways = mayStayEmpty || (state & 1) != 0 ? later.count(stepped(state)) : 0;
            for (Piece piece : pieces) {
                if (fits(piece, state)) {
                    long after = later.count(stepped((state | piece.taken) - piece.one));
                    ways = Math.addExact(ways, after);
                    bySlot[piece.slot] += after * layer.pairs[2 * at + 1];
                }
            }
            if (ways > 0) {
                finishes.add(state, ways);
            }
        }
        return finishes;
    }

    private static boolean fits(Piece piece, long state) {
        return (state & piece.cells) == 0 && (state & piece.field) != 0;
    }

    private long stepped(long state) {
        long cells = state & ((1L << bits) - 1);
        return state - cells + (cells >>> 1);
    }

    private boolean mayStayEmpty(int place) {
        Cell cell = new Cell(place % footprints.width, place / footprints.width);
        return !geometry.has(cell) || !evidence.hit[geometry.index(cell)];
    }
}
