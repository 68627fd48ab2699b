package battleship.solver.expert;

import battleship.rules.Result;
import battleship.rules.game.Clue;
import battleship.rules.words.Message;
import battleship.solver.aim.Worth;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Annealer;
import battleship.solver.odds.Evidence;
import battleship.solver.placing.Prior;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The expert's thinking about one fleet, on one assumption about whether its ships touch. */
public final class Analysis {
    /** The placements that it weighs to sample a position with totals. */
    private static final int SAMPLING = 1_500_000;

    /** The share of its own choice's rating at which it has nothing against a shot. */
    private static final float AS_GOOD = 0.75f;

    private static final int BYTES_PER_SLOT = 100;
    private static final int BYTES_PER_CELL = 100;
    private static final int MOST_BYTES_KEPT = 500_000;

    private final Evidence evidence;

    /** Kept between moves unless it is large, since a table of eight has 56 of them. */
    private final @Nullable NearCount kept;

    private final Policy policy;
    private final Prior prior;

    private final SlotWeights weights;

    private @Nullable Endgame endgame;
    private @Nullable Beliefs beliefs;
    private Optional<Candidates> candidates = Optional.empty();
    private boolean believed;
    private boolean listed;

    /** The geometry is the prior's, or the same with its ships kept apart. */
    Analysis(Geometry geometry, Prior prior, Optional<Nooks> nooks, float[] jitter) {
        this.prior = prior;
        Memory.claim((long) BYTES_PER_SLOT * geometry.cost.slots + (long) BYTES_PER_CELL * geometry.cells);
        weights = new SlotWeights(prior, nooks);
        evidence = new Evidence(geometry);
        kept = NearCount.bytes(geometry) <= MOST_BYTES_KEPT ? new NearCount(geometry, weights) : null;
        policy = new Policy(geometry, jitter);
    }

    /** Whether the expert can think about these rules in good time. */
    public static boolean suits(Geometry geometry) {
        return geometry.cost.isSmall();
    }

    /** The position after these answers, from a fleet that was hidden at random. */
    public static Analysis of(Geometry geometry, List<Clue> clues) {
        Analysis analysis =
                new Analysis(geometry, Prior.uniform(geometry), Optional.empty(), new float[geometry.cells]);
        clues.forEach(clue -> analysis.evidence.told(clue));
        return analysis;
    }

    /** How many shots worse than its own choice the expert rates a cell, where it has a view. */
    public Optional<Double> cost(int cell) {
        int choice = aim(false);
        if (choice < 0) {
            return Optional.empty();
        }
        Optional<float[]> byMargins = marginRatings();
        if (byMargins.isPresent()) {
            return Optional.of(0.0)
                    .filter(none -> byMargins.get()[cell] >= AS_GOOD * byMargins.get()[choice]);
        }
        return Optional.of(policy.cost(choice, cell));
    }

    /** What uses of weapons would save, unless the position is too tangled to count. */
    public Optional<Worth> worth() {
        return Optional.ofNullable(beliefs()).map(now -> new ShotsSaved(evidence, now));
    }

    /** What speaks for a shot at the cell of this name. */
    public Optional<Message> reasonFor(int cell, String name, boolean isAmongLikeliest) {
        return Optional.ofNullable(beliefs())
                .flatMap(now -> new Reasons(evidence, now).of(cell, name, isAmongLikeliest));
    }

    void told(int cell, Result result, int type) {
        evidence.told(cell, result, type);
        believed = false;
        candidates = Optional.empty();
    }

    void told(Clue clue) {
        evidence.told(clue);
        believed = false;
        candidates = Optional.empty();
    }

    /** A cell; or -1 if the answers allow no layout, or too many covers to go through. */
    int aim(boolean searching) {
        Beliefs now = beliefs();
        Optional<float[]> byMargins = marginRatings();
        if (byMargins.isPresent()) {
            return policy.best(byMargins.get());
        }
        int cell = now == null ? -1 : policy.choose(now, evidence.hit);
        if (listed && searching) {
            // The search writes over the beliefs.
            believed = false;
            return endgame().improve(cell);
        }
        return cell;
    }

    private Optional<float[]> marginRatings() {
        return prior.geometry.sprawling && !listed ? candidates().flatMap(MarginRatings::of) : Optional.empty();
    }

    /** Whether some layout fits the answers, and they are few enough to go through. */
    boolean isCountable() {
        return beliefs() != null;
    }

    Optional<Candidates> candidates() {
        if (candidates.isEmpty()) {
            candidates = Optional.ofNullable(beliefs()).map(now -> new Candidates(evidence, now));
        }
        return candidates;
    }

    private @Nullable Beliefs beliefs() {
        if (!believed && evidence.hasTotals()) {
            believed = true;
            listed = endgame().enter(evidence);
            beliefs = listed
                    ? endgame().beliefs()
                    : Memory.briefly(() -> new Annealer(evidence, weights.alone).chances(SAMPLING))
                            .map(chances -> Beliefs.of(evidence.slots, chances))
                            .orElse(null);
        } else if (!believed) {
            believed = true;
            beliefs = null;
            if (listed || Memory.briefly(this::countsFew)) {
                listed = endgame().enter(evidence);
                beliefs = listed ? endgame().beliefs() : beliefs;
            }
        }
        return beliefs;
    }

    /** Takes its beliefs from a near count, and says whether the layouts may be few enough to list. */
    private boolean countsFew() {
        Checkpoint.pass();
        NearCount count = kept == null ? new NearCount(evidence.slots.geometry, weights) : kept;
        beliefs = count.of(evidence.withoutContacts());
        if (beliefs != null) {
            beliefs.allowFor(evidence);
        }
        return beliefs != null && count.layouts() < 1.5 * Endgame.MOST_LAYOUTS;
    }

    double gain() {
        return endgame == null ? 0 : endgame.gain();
    }

    /** Its lists are large, so it is made only when it is needed. */
    private Endgame endgame() {
        if (endgame == null) {
            endgame = new Endgame(evidence.slots.geometry, policy, weights);
        }
        return endgame;
    }
}
