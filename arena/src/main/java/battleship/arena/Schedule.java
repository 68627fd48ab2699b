package battleship.arena;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.CombinatoricsUtils;

/** Who sits with whom. Every bot has the same number of tables, and meets each other about as often. */
final class Schedule {
    private Schedule() {}

    /** Each table is so many of the numbers below that of the bots. */
    static List<List<Integer>> tables(int bots, int seats) {
        // Enough for each two to meet twice.
        int patterns = (int) Math.ceil(2.0 * (bots - 1) / (seats * (seats - 1)));
        List<List<Integer>> tables = new ArrayList<>();
        if (CombinatoricsUtils.binomialCoefficientDouble(bots, seats) <= (double) patterns * bots) {
            addEvery(List.of(), bots, seats, tables);
            return tables;
        }
        int[] meetings = new int[bots];
        for (int made = 0; made < patterns; made++) {
            List<Integer> pattern = pattern(seats, meetings);
            for (int first = 0; first < bots; first++) {
                int shift = first;
                tables.add(
                        pattern.stream().map(offset -> (offset + shift) % bots).toList());
            }
        }
        return tables;
    }

    private static void addEvery(List<Integer> seated, int bots, int seats, List<List<Integer>> tables) {
        if (seated.size() == seats) {
            tables.add(seated);
            return;
        }
        for (int next = seated.isEmpty() ? 0 : seated.get(seated.size() - 1) + 1; next < bots; next++) {
            addEvery(Stream.concat(seated.stream(), Stream.of(next)).toList(), bots, seats, tables);
        }
    }

    /**
     * With the bots in a ring, a table is a pattern turned to start at each in turn. Two bots then meet as often as their
     * distance occurs in the patterns, so each seat goes where it adds the distances that have occurred least.
     */
    private static List<Integer> pattern(int seats, int[] meetings) {
        List<Integer> pattern = new ArrayList<>(List.of(0));
        while (pattern.size() < seats) {
            int best = IntStream.range(1, meetings.length)
                    .boxed()
                    .filter(offset -> !pattern.contains(offset))
                    .min(Comparator.comparingLong(offset -> unevenness(meet(meetings.clone(), pattern, offset))))
                    .orElseThrow();
            meet(meetings, pattern, best);
            pattern.add(best);
        }
        return pattern;
    }

    private static int[] meet(int[] meetings, List<Integer> pattern, int offset) {
        for (int seated : pattern) {
            meetings[Math.floorMod(offset - seated, meetings.length)]++;
            meetings[Math.floorMod(seated - offset, meetings.length)]++;
        }
        return meetings;
    }

    private static long unevenness(int[] meetings) {
        return Arrays.stream(meetings).mapToLong(count -> (long) count * count).sum();
    }
}
