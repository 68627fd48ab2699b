package battleship.solver.expert;

import battleship.rules.Result;
import battleship.rules.Spacing;
import battleship.solver.aim.DensityTargeting;
import battleship.solver.geometry.Geometry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The expert's single shots at a single fleet. Volleys, shots that reach several fleets, and positions too tangled to
 * count are left to placement density.
 */
public final class ExpertTargeting extends DensityTargeting {
    private final Geometry waters;
    private final Supplier<HidingHabits> habits;
    private final RandomGenerator whims;
    private final boolean searching;
    private final List<Consumer<Analysis>> answers = new ArrayList<>();
    private @Nullable Analysis analysis;
    private boolean assumesApart;

    public ExpertTargeting(
            Geometry geometry, RandomGenerator random, Supplier<HidingHabits> habits, boolean searching) {
        super(geometry, random);
        waters = geometry;
        whims = random;
        this.habits = habits;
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
        answers.add(thinker -> thinker.told(cell, result, type));
        if (analysis != null) {
            analysis.told(cell, result, type);
        }
    }

    @Override
    public int aim() {
        if (analysis == null) {
            analysis = think(habits.get().keepsShipsApart());
        }
        int cell = analysis.aim(searching);
        if (cell < 0 && assumesApart) {
            analysis = think(false);
            cell = analysis.aim(searching);
        }
        return cell >= 0 && tracker().isOpen(cell) ? cell : super.aim();
    }

    /** The shots that search has saved in this game, on average over the layouts. */
    public double gain() {
        return analysis == null ? 0 : analysis.gain();
    }

    private Analysis think(boolean apart) {
        assumesApart = apart;
        float[] jitter = new float[waters.cells];
        for (int cell = 0; cell < jitter.length; cell++) {
            jitter[cell] = whims.nextFloat();
        }
        Analysis fresh = new Analysis(
                apart ? Geometry.of(waters.rules.with(Spacing.APART)) : waters,
                habits.get().weights(),
                jitter);
        answers.forEach(answer -> answer.accept(fresh));
        return fresh;
    }
}
