package battleship.solver.odds;

import java.util.Arrays;

/**
 * Counts the layouts in which most ships lie along parallel lanes, and at most two cross them. Only the crossing ships
 * are tried placement by placement. Given those, the gaps in the lanes are independent, so the count is a coefficient of
 * the product of the gaps' polynomials: the exponential of a sum of logarithms, of which a crossing ship changes only a few.
 *
 * <p>A cut is a lane, a place at which it is crossed, and the place of any earlier crossing. The counts are doubles,
 * which a browser adds far faster than longs. They are exact, since five ships have under 2⁵³ layouts on any board.
 */
final class LaneCount {
    private final LaneTable table;
    private final int lanes;
    private final int laneStep;
    private final int places;
    private final int placeStep;
    private final int mostCrossing;

    /** By lane: its open places. */
    private final int[] open;

    /** By place: the lanes in which it is open. */
    private final int[] crossable;

    /** By lane: the cut that a crossing at its first place would now be. */
    private final int[] firstCut;

    /** By cut: the open cells before it, times {@link #places}, plus those after it. */
    private final int[] sides;

    /** By sides, then by subset of the ships in lanes: what the cut adds to the logarithm. */
    private final double[] changes;

    /** By cut, then by the same subsets: the polynomial of all the lanes, summed over the crossings that make the cut. */
    private final double[] sums;

    /** By a gap's lane, start and end, then by subset of all the ships: the ways to lay the others, summed likewise. */
    private final double[][] gaps;

    /** By the number of crossing ships placed, then by subset of the ships in lanes. */
    private final double[][] logarithm;

    private final double[][] ways;
    private final double[] cells;

    /** Each subset of the ships in lanes, as a subset of all the ships. */
    private final int[] along;

    private final int[] crossing = new int[2];
    private int crossers;
    private int subsets;

    LaneCount(LaneTable table, boolean[] openCells, int columns, boolean inRows, int mostCrossing) {
        this.table = table;
        this.mostCrossing = mostCrossing;
        places = inRows ? columns : openCells.length / columns;
        lanes = openCells.length / places;
        laneStep = inRows ? columns : 1;
        placeStep = inRows ? 1 : columns;
        open = new int[lanes];
        crossable = new int[places];
        firstCut = new int[lanes];
        for (int lane = 0; lane < lanes; lane++) {
            firstCut[lane] = lane * places;
            for (int place = 0; place < places; place++) {
                int bit = openCells[lane * laneStep + place * placeStep] ? 1 : 0;
                open[lane] |= bit << place;
                crossable[place] |= bit << lane;
            }
        }
        along = new int[1 << table.lengths.length];
        sides = new int[openCells.length * (mostCrossing > 1 ? places + 1 : 1)];
        for (int earlier = -1, cut = 0; cut < sides.length; earlier++) {
            for (int lane = 0; lane < lanes; lane++) {
                int closed = ~open[lane] | (earlier < 0 ? 0 : 1 << earlier);
                for (int place = 0, before = 0; place < places; place++) {
                    sides[cut++] = before * places + Integer.numberOfTrailingZeros(closed >> (place + 1));
                    before = (closed >> place & 1) == 0 ? before + 1 : 0;
                }
            }
        }
        changes = new double[places * places * along.length / 2];
        sums = new double[sides.length * (along.length >> mostCrossing)];
        gaps = new double[openCells.length * places][];
        logarithm = new double[3][along.length];
        ways = new double[3][along.length];
        cells = new double[openCells.length];
    }

    /** Gives the layouts, and credits the cells that they cover with so much for each. */
    long count(long each, long[] byCell) {
        // Ships of one length are alike here, so the first set of them is counted for all.
        int[] alike = new int[along.length];
        for (int set = 0; set < alike.length; set++) {
            alike[firstAlike(set)] += Integer.bitCount(set) <= mostCrossing ? 1 : 0;
        }
        double total = 0;
        for (int set = 0; set < alike.length; set++) {
            total += alike[set] == 0 ? 0 : countCrossedBy(set, alike[set]);
        }
        for (int gap = 0; gap < gaps.length; gap++) {
            if (gaps[gap] != null) {
                creditGap(gaps[gap], gap / places / places, gap / places % places, gap % places + 1);
            }
        }
        for (int cell = 0; cell < cells.length; cell++) {
            byCell[cell] += each * (long) cells[cell];
        }
        return (long) total;
    }

    /** Ships of one length are next to each other. */
    private int firstAlike(int set) {
        for (int ship = 1; ship < table.lengths.length; ship++) {
            if ((set >> (ship - 1) & 3) == 2 && table.lengths[ship] == table.lengths[ship - 1]) {
                return firstAlike(set - (1 << (ship - 1)));
            }
        }
        return set;
    }

    private double countCrossedBy(int set, int alike) {
        crossers = 0;
        subsets = 0;
        for (int subset = 0; subset < along.length; subset++) {
            if ((subset & set) == 0) {
                along[subsets++] = subset;
            } else if (Integer.bitCount(subset) == 1) {
                crossing[crossers++] = table.lengths[Integer.numberOfTrailingZeros(subset)];
            }
        }
        for (int before = 0; crossers > 0 && before < places; before++) {
            for (int after = 0; before + after < places; after++) {
                for (int subset = 0; subset < subsets; subset++) {
                    changes[(before * places + after) * subsets + subset] = table.closing[before][after][along[subset]];
                }
            }
        }
        Arrays.fill(logarithm[0], 0);
        for (int cut = 0; cut < cells.length; cut++) {
            for (int subset = 1; startsAGap(cut) && subset < subsets; subset++) {
                logarithm[0][subset] += table.logarithm[sides[cut] + 1][along[subset]];
            }
        }
        cross(0);
        for (int cut = 0; cut < cells.length; cut++) {
            if (startsAGap(cut)) {
                addToGap(cut, cut % places + sides[cut], ways[0], 0, alike);
            }
        }
        for (int cut = 0; crossers > 0 && cut < (crossers == 1 ? cells.length : sides.length); cut++) {
            if (sums[cut * subsets] > 0) {
                creditCut(cut % cells.length, sides[cut], cut * subsets, alike);
            }
        }
        return alike * ways[0][subsets - 1];
    }

    private boolean startsAGap(int cut) {
        return sides[cut] < places && (open[cut / places] >> (cut % places) & 1) != 0;
    }

    /** Leaves in ways[placed] the polynomial of the lanes, summed over the placements of the crossing ships to come. */
    private void cross(int placed) {
        if (placed == crossers) {
            LaneTable.exponentiate(logarithm[placed], ways[placed], subsets);
            return;
        }
        Arrays.fill(ways[placed], 0, subsets, 0);
        int length = crossing[placed];
        for (int place = 0; place < places; place++) {
            int starts = crossable[place];
            for (int part = 1; part < length; part++) {
                starts &= starts >> 1;
            }
            if (placed == crossers - 1 && subsets == 8) {
                crossLastBesideThree(logarithm[placed], ways[placed], place, starts, length);
            } else {
                for (; starts != 0; starts &= starts - 1) {
                    crossAt(placed, place, Integer.numberOfTrailingZeros(starts), length);
                }
            }
        }
    }

    private void crossAt(int placed, int place, int first, int length) {
        double[] next = logarithm[placed + 1];
        System.arraycopy(logarithm[placed], 0, next, 0, subsets);
        for (int lane = first; lane < first + length; lane++) {
            add(changes, sides[firstCut[lane] + place] * subsets, next, 0);
            firstCut[lane] += (place + 1) * cells.length;
            crossable[place] ^= 1 << lane;
        }
        cross(placed + 1);
        for (int lane = first; lane < first + length; lane++) {
            crossable[place] ^= 1 << lane;
            firstCut[lane] -= (place + 1) * cells.length;
            add(ways[placed + 1], 0, sums, (firstCut[lane] + place) * subsets);
        }
        add(ways[placed + 1], 0, ways[placed], 0);
    }

    /**
     * What {@link #crossAt} does for every position of the last crossing ship at one place, written out for three ships
     * a, b and c in the lanes. Most of an opening's time is spent here.
     */
    private void crossLastBesideThree(double[] log, double[] total, int place, int starts, int length) {
        for (; starts != 0; starts &= starts - 1) {
            int first = Integer.numberOfTrailingZeros(starts);
            double abc = log[7];
            double bc = log[6];
            double ac = log[5];
            double c = log[4];
            double ab = log[3];
            double b = log[2];
            double a = log[1];
            int lane = first;
            do {
                int at = sides[firstCut[lane] + place] * 8;
                abc += changes[at + 7];
                a += changes[at + 1];
                b += changes[at + 2];
                ab += changes[at + 3];
                c += changes[at + 4];
                ac += changes[at + 5];
                bc += changes[at + 6];
            } while (++lane != first + length);
            bc += b * c;
            abc += a * bc + ab * c + ac * b;
            ab += a * b;
            ac += a * c;
            do {
                add(sums, (firstCut[--lane] + place) * 8, a, b, ab, c, ac, bc, abc);
            } while (lane != first);
            add(total, 0, a, b, ab, c, ac, bc, abc);
        }
    }

    private static void add(
            double[] to, int at, double a, double b, double ab, double c, double ac, double bc, double abc) {
        to[at + 7] += abc;
        to[at]++;
        to[at + 1] += a;
        to[at + 2] += b;
        to[at + 3] += ab;
        to[at + 4] += c;
        to[at + 5] += ac;
        to[at + 6] += bc;
    }

    private void add(double[] from, int start, double[] to, int at) {
        for (int subset = 0; subset < subsets; subset++) {
            to[at + subset] += from[start + subset];
        }
    }

    /** A cut covers its cell, and makes two gaps of one. */
    private void creditCut(int cut, int side, int at, int alike) {
        int place = cut % places;
        int before = side / places;
        int last = place + side % places;
        cells[cut / places * laneStep + place * placeStep] += alike * sums[at + subsets - 1];
        addToGap(cut - before, last, sums, at, -alike);
        if (before > 1) {
            addToGap(cut - before, place - 1, sums, at, alike);
        }
        if (last > place + 1) {
            addToGap(cut + 1, last, sums, at, alike);
        }
        Arrays.fill(sums, at, at + subsets, 0);
    }

    private void addToGap(int startingCut, int last, double[] from, int at, int times) {
        int gap = startingCut * places + last;
        if (gaps[gap] == null) {
            gaps[gap] = new double[along.length];
        }
        double[] others = gaps[gap];
        for (int subset = 1; subset < subsets; subset++) {
            others[along[subset]] += times * from[at + subsets - 1 - subset];
        }
    }

    /** A cell is covered in the ways that its gap loses when the cell is closed. */
    private void creditGap(double[] others, int lane, int start, int end) {
        for (int place = start; place < end; place++) {
            double[] factor = table.factor[place - start][end - 1 - place];
            double lost = 0;
            for (int set = 1; set < others.length; set++) {
                lost -= others[set] * factor[set];
            }
            cells[lane * laneStep + place * placeStep] += lost;
        }
    }
}
