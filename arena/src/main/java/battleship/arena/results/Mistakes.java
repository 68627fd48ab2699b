package battleship.arena.results;

import battleship.solver.review.Grade;
import battleship.solver.review.MistakeKind;
import battleship.solver.review.Review;
import java.io.Serializable;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What the reviews of some of one bot's games found. The sums are whole numbers, so they are the same in any order. */
public final class Mistakes implements Serializable {
    private static final double PARTS_OF_A_SHOT = 1e6;

    /** The games that are still to be reviewed, by their numbers. */
    final Map<Long, NotableGame> due = new TreeMap<>();

    private final Map<MistakeKind, Long> counts = new EnumMap<>(MistakeKind.class);
    private final Map<MistakeKind, Long> costs = new EnumMap<>(MistakeKind.class);
    private long games;

    void add(Review review) {
        games++;
        for (Grade grade : review.grades()) {
            MistakeKind.of(grade, review).ifPresent(kind -> {
                counts.merge(kind, 1L, Long::sum);
                costs.merge(kind, Math.round(grade.cost() * PARTS_OF_A_SHOT), Long::sum);
            });
        }
    }

    void add(Mistakes more) {
        games += more.games;
        due.putAll(more.due);
        more.counts.forEach((kind, count) -> counts.merge(kind, count, Long::sum));
        more.costs.forEach((kind, cost) -> costs.merge(kind, cost, Long::sum));
    }

    /** Those that were reviewed. */
    public long games() {
        return games;
    }

    /** Those that it made, the commonest first. */
    public List<MistakeKind> kinds() {
        return counts.keySet().stream()
                .sorted(Comparator.comparingLong(kind -> -count(kind)))
                .toList();
    }

    public long count(MistakeKind kind) {
        return counts.getOrDefault(kind, 0L);
    }

    /** In shots, as the reviews estimate it. */
    public double cost(MistakeKind kind) {
        return costs.getOrDefault(kind, 0L) / PARTS_OF_A_SHOT;
    }
}
