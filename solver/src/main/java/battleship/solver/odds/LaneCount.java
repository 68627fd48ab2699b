package battleship.solver.odds;

import static java.util.stream.Collectors.groupingBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Counts the layouts in which most ships lie along parallel lanes, and at most two cross them. Only the crossing ships
 * are tried placement by placement. Given those, the lanes are independent, so the count is a coefficient of the product of the
 * lanes' polynomials: the exponential of a sum of logarithms, of which a crossing ship changes only a few.
 *
 * <p>A lane's state says where it is crossed: 0 for nowhere, then a state for each place, then for each two places.
 */
final class LaneCount {
    private final LaneTable table;
    private final int[] lengths;
    private final int lanes;
    private final int laneStep;
    private final int places;
    private final int placeStep;
    private final int subsets;

    /** By lane: its open places. */
    private final int[] open;

    /** By place: the lanes in which it is open. */
    private final int[] crossable;

    private final int[] state;

    /** By lane, then by state: what getting there adds to the logarithm. */
    private final long[][][] changes;

    /** By lane, then by state, then by subset: the ways to lay the other ships of the lanes, summed over crossings. */
    private final long[][][] sums;

    /** By the number of crossing ships placed, then by subset of the ships in lanes. */
    private final long[][] logarithm;

    private final long[][] ways;

    private final long[] cells;

    /** Each subset of the ships in lanes, as a subset of all the ships. */
    private int[] along = {};

    private int[] crossing = {};
    private int alike;

    LaneCount(LaneTable table, int[] lengths, boolean[] openCells, int lanes, int laneStep, int places, int placeStep) {
        this.table = table;
        this.lengths = lengths;
        this.lanes = lanes;
        this.laneStep = laneStep;
        this.places = places;
        this.placeStep = placeStep;
        subsets = 1 << lengths.length;
        open = new int[lanes];
        crossable = new int[places];
        for (int lane = 0; lane < lanes; lane++) {
            for (int place = 0; place < places; place++) {
                int bit = openCells[lane * laneStep + place * placeStep] ? 1 : 0;
                open[lane] |= bit << place;
                crossable[place] |= bit << lane;
            }
        }
        state = new int[lanes];
        changes = new long[lanes][1 + places + places * places][];
        sums = new long[lanes][changes[0].length][];
        logarithm = new long[3][subsets];
        ways = new long[3][subsets];
        cells = new long[openCells.length];
    }

    long count(int mostCrossing, long each, long[] byCell) {
        long total = 0;
        // Ships of one length are alike here, so one set of them is counted for all.
        Map<List<Integer>, List<Integer>> setsByLengths = IntStream.range(0, subsets)
                .filter(set -> Integer.bitCount(set) <= mostCrossing)
                .boxed()
                .collect(groupingBy(set -> lengthsOf(set).sorted().boxed().toList()));
        for (List<Integer> sets : setsByLengths.values()) {
            alike = sets.size();
            total += countCrossedBy(sets.get(0));
        }
        for (int lane = 0; lane < lanes; lane++) {
            creditLane(lane);
        }
        for (int cell = 0; cell < cells.length; cell++) {
            byCell[cell] += cells[cell] * each;
        }
        return total;
    }

    private IntStream lengthsOf(int set) {
        return IntStream.range(0, lengths.length)
                .filter(ship -> (set >> ship & 1) != 0)
                .map(ship -> lengths[ship]);
    }

    private long countCrossedBy(int set) {
        crossing = lengthsOf(set).toArray();
        along = IntStream.range(0, subsets)
                .filter(subset -> (subset & set) == 0)
                .toArray();
        Arrays.fill(logarithm[0], 0);
        for (int lane = 0; lane < lanes; lane++) {
            add(change(lane, 0), logarithm[0]);
        }
        cross(0);
        for (int lane = 0; lane < lanes; lane++) {
            sum(ways[0], sums[lane][0]);
        }
        return ways[0][along.length - 1];
    }

    /** Leaves in ways[placed] the polynomial of the lanes, summed over the placements of the crossing ships to come. */
    private void cross(int placed) {
        long[] total = ways[placed];
        if (placed == crossing.length) {
            exponentiate(logarithm[placed], total);
            return;
        }
        Arrays.fill(total, 0, along.length, 0);
        if (placed == crossing.length - 1 && along.length == 8) {
            for (int place = 0; place < places; place++) {
                crossLastBesideThree(placed, place);
            }
            return;
        }
        int span = (1 << crossing[placed]) - 1;
        for (int place = 0; place < places; place++) {
            for (int first = 0; first + crossing[placed] <= lanes; first++) {
                if ((crossable[place] >> first & span) == span) {
                    crossable[place] ^= span << first;
                    crossAt(placed, place, first);
                    crossable[place] ^= span << first;
                }
            }
        }
    }

    private void crossAt(int placed, int place, int first) {
        int end = first + crossing[placed];
        long[] next = logarithm[placed + 1];
        System.arraycopy(logarithm[placed], 0, next, 0, along.length);
        for (int lane = first; lane < end; lane++) {
            state[lane] = state[lane] * places + place + 1;
            add(change(lane, state[lane]), next);
        }
        cross(placed + 1);
        long[] found = ways[placed + 1];
        for (int lane = first; lane < end; lane++) {
            sum(found, sums[lane][state[lane]]);
            state[lane] = before(state[lane]);
            cells[lane * laneStep + place * placeStep] += found[along.length - 1];
        }
        long[] total = ways[placed];
        for (int subset = 0; subset < along.length; subset++) {
            total[subset] += found[subset];
        }
    }

    /**
     * What {@link #crossAt} does for every position of the last crossing ship at one place, written out for three ships
     * a, b and c in the lanes. Nearly all of an opening's time is spent here.
     */
    private void crossLastBesideThree(int placed, int place) {
        int a = along[1];
        int b = along[2];
        int c = along[4];
        long[] log = logarithm[placed];
        long[] total = ways[placed];
        int length = crossing[placed];
        int starts = crossable[place];
        for (int part = 1; part < length; part++) {
            starts &= crossable[place] >> part;
        }
        for (; starts != 0; starts &= starts - 1) {
            int first = Integer.numberOfTrailingZeros(starts);
            long withA = log[1];
            long withB = log[2];
            long withAb = log[3];
            long withC = log[4];
            long withAc = log[5];
            long withBc = log[6];
            long withAll = log[7];
            for (int lane = first; lane < first + length; lane++) {
                long[] change = change(lane, state[lane] * places + place + 1);
                withA += change[a];
                withB += change[b];
                withAb += change[a | b];
                withC += change[c];
                withAc += change[a | c];
                withBc += change[b | c];
                withAll += change[a | b | c];
            }
            withBc += withB * withC;
            withAll = alike * (withAll + withA * withBc + withAb * withC + withAc * withB);
            withAb = alike * (withAb + withA * withB);
            withAc = alike * (withAc + withA * withC);
            withBc *= alike;
            withA *= alike;
            withB *= alike;
            withC *= alike;
            for (int lane = first; lane < first + length; lane++) {
                long[] sum = sums[lane][state[lane] * places + place + 1];
                sum[a] += withBc;
                sum[b] += withAc;
                sum[a | b] += withC;
                sum[c] += withAb;
                sum[a | c] += withB;
                sum[b | c] += withA;
                sum[a | b | c] += alike;
                cells[lane * laneStep + place * placeStep] += withAll;
            }
            total[0] += alike;
            total[1] += withA;
            total[2] += withB;
            total[3] += withAb;
            total[4] += withC;
            total[5] += withAc;
            total[6] += withBc;
            total[7] += withAll;
        }
    }

    private void exponentiate(long[] log, long[] out) {
        out[0] = alike;
        for (int set = 1; set < along.length; set++) {
            int lowest = set & -set;
            int others = set ^ lowest;
            long sum = log[lowest] * out[others];
            for (int part = others; part > 0; part = (part - 1) & others) {
                sum += log[part | lowest] * out[others ^ part];
            }
            out[set] = sum;
        }
    }

    private void add(long[] change, long[] log) {
        for (int subset = 1; subset < along.length; subset++) {
            log[subset] += change[along[subset]];
        }
    }

    private void sum(long[] found, long[] sum) {
        for (int subset = 1; subset < along.length; subset++) {
            sum[along[subset]] += found[along.length - 1 - subset];
        }
    }

    private long[] change(int lane, int to) {
        long[] known = changes[lane][to];
        return known == null ? findChange(lane, to) : known;
    }

    private long[] findChange(int lane, int to) {
        long[] change = table.of(pattern(lane, to)).logarithm.clone();
        if (to > 0) {
            long[] earlier = table.of(pattern(lane, before(to))).logarithm;
            Arrays.setAll(change, subset -> change[subset] - earlier[subset]);
        }
        changes[lane][to] = change;
        sums[lane][to] = new long[subsets];
        return change;
    }

    /** A cell is covered in the ways that its lane loses when the cell is closed. */
    private void creditLane(int lane) {
        long[] elsewhere = new long[subsets];
        for (int at = 1; at < sums[lane].length; at++) {
            // A state's sum includes those of the states that follow it, which come later in this order.
            for (int subset = 0; sums[lane][at] != null && subset < subsets; subset++) {
                sums[lane][before(at)][subset] -= sums[lane][at][subset];
            }
        }
        for (int at = 0; at < sums[lane].length; at++) {
            long[] sum = sums[lane][at];
            if (sum != null && !passedOn(lane, at)) {
                int pattern = pattern(lane, at);
                LaneTable.Pattern own = table.of(pattern);
                Arrays.fill(elsewhere, 0);
                for (int set = 1; set < subsets; set++) {
                    for (int part = sum[set] == 0 ? 0 : set; part > 0; part = (part - 1) & set) {
                        elsewhere[part] += sum[set] * own.inverse[set ^ part];
                    }
                }
                for (int rest = pattern; rest != 0; rest &= rest - 1) {
                    long[] closed = table.of(pattern ^ Integer.lowestOneBit(rest)).ways;
                    long covering = 0;
                    for (int set = 1; set < subsets; set++) {
                        covering += elsewhere[set] * (own.ways[set] - closed[set]);
                    }
                    cells[lane * laneStep + Integer.numberOfTrailingZeros(rest) * placeStep] += covering;
                }
            }
        }
    }

    /** Two crossings leave the same pattern in either order, so one state can be credited for both. */
    private boolean passedOn(int lane, int crossed) {
        int swapped = ((crossed - 1) % places + 1) * places + before(crossed);
        if (crossed <= places || swapped <= crossed || sums[lane][swapped] == null) {
            return false;
        }
        Arrays.setAll(sums[lane][swapped], subset -> sums[lane][swapped][subset] + sums[lane][crossed][subset]);
        return true;
    }

    private int before(int crossed) {
        return (crossed - 1) / places;
    }

    private int pattern(int lane, int crossed) {
        return crossed == 0 ? open[lane] : pattern(lane, before(crossed)) & ~(1 << (crossed - 1) % places);
    }
}
