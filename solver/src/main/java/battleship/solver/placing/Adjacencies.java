package battleship.solver.placing;

import battleship.solver.geometry.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Sorts the ways in which two ships can lie near each other into kinds: by their sizes, their distance and their
 * arrangement. Each ship is taken as the rectangle around it.
 */
public final class Adjacencies {
    /** The kind of two ships that are far apart. */
    public static final int NONE = -1;

    /** In a king's moves. Ships that touch are at 1. */
    private static final int FARTHEST = 3;

    /** Larger ships than the smallest few count as one size. */
    private static final int MOST_SIZES = 4;

    // The arrangements. Some have variants, which take the numbers after them.
    private static final int IN_LINE = 0;

    /** The smaller ship points at the other's side: at its end, as in an L, or at its middle, as in a T. */
    private static final int SMALLER_POINTS = 1;

    private static final int LARGER_POINTS = 3;

    /** For one cell, two, three or more. */
    private static final int ALONGSIDE = 5;

    /** Parallel, or at right angles. */
    private static final int CORNER_TO_CORNER = 9;

    private static final int ARRANGEMENTS = 11;
    private static final int PER_PAIR = FARTHEST * ARRANGEMENTS;

    public final int kinds;

    private final int sizes;

    /** The kind for any two rectangles, and any step from one to the other. A count asks millions of times. */
    private final short[] table;

    /** By placement: its part of the index into the table, as the first of two and as the second. */
    private final int[] asFirst;

    private final int[] asSecond;

    /** The rank counts sizes from the smallest. */
    private record Box(int rank, int left, int right, int top, int bottom) {
        /** Above 0 for a ship that lies along a row, and below 0 for one along a column. */
        int lie() {
            return (right - left) - (bottom - top);
        }

        Box moved(int columns, int rows) {
            return new Box(rank, left + columns, right + columns, top + rows, bottom + rows);
        }
    }

    public Adjacencies(Geometry geometry) {
        int[] rising = Arrays.stream(geometry.sizes).distinct().sorted().toArray();
        sizes = Math.min(MOST_SIZES, rising.length);
        kinds = sizes * sizes * PER_PAIR;
        List<Box> shapes = new ArrayList<>();
        int[] shapeOf = new int[geometry.cellsOf.length];
        int[] cornerOf = new int[shapeOf.length];
        int width = 2 * geometry.columns;
        for (int placement = 0; placement < shapeOf.length; placement++) {
            int[] cells = geometry.cellsOf[placement];
            Box box = around(cells, geometry.columns, Math.min(sizes - 1, Arrays.binarySearch(rising, cells.length)));
            Box shape = box.moved(-box.left, -box.top);
            if (!shapes.contains(shape)) {
                shapes.add(shape);
            }
            shapeOf[placement] = shapes.indexOf(shape);
            cornerOf[placement] = box.top * width + box.left;
        }
        int steps = width * 2 * geometry.rows;
        int noStep = geometry.rows * width + geometry.columns;
        table = new short[shapes.size() * shapes.size() * steps];
        for (int at = 0; at < table.length; at++) {
            Box one = shapes.get(at / steps / shapes.size())
                    .moved(at % width - geometry.columns, at % steps / width - geometry.rows);
            Box other = shapes.get(at / steps % shapes.size());
            table[at] = (short) (one.rank <= other.rank ? kind(one, other) : kind(other, one));
        }
        asFirst = new int[shapeOf.length];
        asSecond = new int[shapeOf.length];
        Arrays.setAll(asFirst, placement -> shapeOf[placement] * shapes.size() * steps + noStep + cornerOf[placement]);
        Arrays.setAll(asSecond, placement -> shapeOf[placement] * steps - cornerOf[placement]);
    }

    /** Of two placements, in either order. */
    public int kind(int one, int other) {
        return table[asFirst[one] + asSecond[other]];
    }

    private int kind(Box small, Box large) {
        int across = Math.max(small.left, large.left) - Math.min(small.right, large.right);
        int down = Math.max(small.top, large.top) - Math.min(small.bottom, large.bottom);
        int distance = Math.max(1, Math.max(across, down));
        return distance > FARTHEST
                ? NONE
                : (small.rank * sizes + large.rank) * PER_PAIR
                        + (distance - 1) * ARRANGEMENTS
                        + arrangement(small, large, across, down);
    }

    /** The kinds of a layout's adjacencies. */
    public int[] of(int[] layout) {
        int[] found = new int[layout.length * layout.length / 2];
        int count = 0;
        for (int ship = 0; ship < layout.length; ship++) {
            for (int other = 0; other < ship; other++) {
                found[count] = kind(layout[ship], layout[other]);
                count += found[count] == NONE ? 0 : 1;
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** A kind that stands for all those that differ from this one only in the larger ship's size. */
    public int family(int kind) {
        return smallerRank(kind) * sizes * PER_PAIR + kind % PER_PAIR;
    }

    /** Of the smaller ship's size, from 0 for the fleet's smallest. */
    public int smallerRank(int kind) {
        return kind / PER_PAIR / sizes;
    }

    /** In a king's moves. */
    public static int distance(int kind) {
        return 1 + kind % PER_PAIR / ARRANGEMENTS;
    }

    private static Box around(int[] cells, int columns, int rank) {
        int left = columns;
        int right = 0;
        for (int cell : cells) {
            left = Math.min(left, cell % columns);
            right = Math.max(right, cell % columns);
        }
        return new Box(rank, left, right, cells[0] / columns, cells[cells.length - 1] / columns);
    }

    private static int arrangement(Box small, Box large, int across, int down) {
        if (across > 0 && down > 0) {
            return CORNER_TO_CORNER + (small.lie() * large.lie() < 0 ? 1 : 0);
        }
        int towards = across > down ? 1 : -1;
        boolean smallPoints = small.lie() * towards > 0;
        boolean largePoints = large.lie() * towards > 0;
        if (smallPoints == largePoints) {
            return smallPoints ? IN_LINE : ALONGSIDE + Math.min(3, -Math.min(across, down));
        }
        boolean atAnEnd = across > down
                ? small.top == large.top || small.bottom == large.bottom
                : small.left == large.left || small.right == large.right;
        return (smallPoints || small.rank == large.rank ? SMALLER_POINTS : LARGER_POINTS) + (atAnEnd ? 0 : 1);
    }
}
