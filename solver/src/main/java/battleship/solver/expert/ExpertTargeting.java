package battleship.solver.expert;

import static java.util.Objects.requireNonNull;

import battleship.rules.Result;
import battleship.rules.Spacing;
import battleship.rules.game.Clue;
import battleship.solver.aim.DensityTargeting;
import battleship.solver.aim.Worth;
import battleship.solver.geometry.Geometry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The expert's shots at one fleet. Positions too tangled to count are left to placement density. */
public final class ExpertTargeting extends DensityTargeting {
    private static final float TIE_BREAK = 1e-4f;

    private final Geometry waters;
    private final Supplier<Expectation> expectation;
    private final RandomGenerator dice;
    private final boolean searching;
    private final List<Consumer<Analysis>> answers = new ArrayList<>();
    private @Nullable Analysis analysis;
    private @Nullable Expectation expected;

    /** The expectation is asked for once for each fleet. */
    public ExpertTargeting(
            Geometry geometry, RandomGenerator random, Supplier<Expectation> expectation, boolean searching) {
        super(geometry, random);
        waters = geometry;
        dice = random;
        this.expectation = expectation;
        this.searching = searching;
    }

    @Override
    public void reset() {
        super.reset();
        answers.clear();
        analysis = null;
    }

    @Override
    public void told(int cell, Result result, int type) {
        super.told(cell, result, type);
        learn(thinker -> thinker.told(cell, result, type));
    }

    @Override
    protected void toldOfSeveral(Clue clue) {
        super.toldOfSeveral(clue);
        learn(thinker -> thinker.told(clue));
    }

    @Override
    public Worth worth() {
        return analysis().worth().orElseGet(super::worth);
    }

    @Override
    public int aim() {
        return orByDensity(analysis().aim(searching));
    }

    /** The cell where a hit is likeliest, with no thought for the shots after it. */
    public int likeliest() {
        return orByDensity(candidates().map(Candidates::likeliest).orElse(-1));
    }

    /** The best shot when the other players fire at this fleet too, and each hit is a point. */
    public int aimInRace() {
        return orByDensity(candidates().map(Race::aim).orElse(-1));
    }

    /** About how many more shots the fleet will last. */
    public double shotsLeft() {
        return candidates()
                .map(Candidates::shotsLeft)
                .orElseGet(() -> 2.5 * tracker().cellsAfloat());
    }

    /** The shots that search has saved in this game, on average over the layouts. */
    public double gain() {
        return analysis == null ? 0 : analysis.gain();
    }

    @Override
    protected void rate(int[] called, float[] out) {
        Optional<Candidates> candidates = candidates();
        if (candidates.isEmpty()) {
            super.rate(called, out);
            return;
        }
        VolleyRatings.rate(candidates.get(), called, out);
        float noise = TIE_BREAK + requireNonNull(expected).noise() / 2;
        for (int cell = 0; cell < out.length; cell++) {
            out[cell] = tracker().isOpen(cell) ? (out[cell] + TIE_BREAK) * (1 + noise * dice.nextFloat()) : 0;
        }
    }

    private void learn(Consumer<Analysis> answer) {
        answers.add(answer);
        if (analysis != null) {
            answer.accept(analysis);
        }
    }

    private int orByDensity(int cell) {
        return cell >= 0 && tracker().isOpen(cell) ? cell : super.aim();
    }

    private Optional<Candidates> candidates() {
        return analysis().candidates();
    }

    private Analysis analysis() {
        if (analysis == null || expected == null) {
            expected = expectation.get();
            analysis = think(expected);
        }
        if (expected.apart() && !analysis.isCountable()) {
            expected = Expectation.of(expected.prior());
            analysis = think(expected);
        }
        return analysis;
    }

    private Analysis think(Expectation expected) {
        float[] jitter = new float[waters.cells];
        for (int cell = 0; cell < jitter.length; cell++) {
            jitter[cell] = dice.nextFloat() * (1 + expected.noise() / Policy.TIE_BREAK);
        }
        Analysis fresh = new Analysis(
                expected.apart() ? Geometry.of(waters.rules.with(Spacing.APART)) : waters,
                expected.priorOfOneGame(dice),
                expected.nooks(),
                jitter);
        answers.forEach(answer -> answer.accept(fresh));
        return fresh;
    }
}
