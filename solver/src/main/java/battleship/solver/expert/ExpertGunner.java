package battleship.solver.expert;

import battleship.rules.Result;
import battleship.rules.Spacing;
import battleship.solver.aim.DensityGunner;
import battleship.solver.sea.Sea;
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
public final class ExpertGunner extends DensityGunner {
    private final Sea waters;
    private final Supplier<Habits> habits;
    private final RandomGenerator whims;
    private final boolean searching;
    private final List<Consumer<Mind>> answers = new ArrayList<>();
    private @Nullable Mind mind;
    private boolean assumesApart;

    public ExpertGunner(Sea sea, RandomGenerator random, Supplier<Habits> habits, boolean searching) {
        super(sea, random);
        waters = sea;
        whims = random;
        this.habits = habits;
        this.searching = searching;
    }

    @Override
    public void reset() {
        super.reset();
        answers.clear();
        mind = null;
    }

    @Override
    public void told(int cell, Result result, int type) {
        super.told(cell, result, type);
        answers.add(thinker -> thinker.told(cell, result, type));
        if (mind != null) {
            mind.told(cell, result, type);
        }
    }

    @Override
    public int aim() {
        if (mind == null) {
            mind = think(habits.get().keepsShipsApart());
        }
        int cell = mind.aim(searching);
        if (cell < 0 && assumesApart) {
            mind = think(false);
            cell = mind.aim(searching);
        }
        return cell >= 0 && tracker().isOpen(cell) ? cell : super.aim();
    }

    /** The shots that search has saved in this game, on average over the layouts. */
    public double gain() {
        return mind == null ? 0 : mind.gain();
    }

    private Mind think(boolean apart) {
        assumesApart = apart;
        float[] jitter = new float[waters.cells];
        for (int cell = 0; cell < jitter.length; cell++) {
            jitter[cell] = whims.nextFloat();
        }
        Mind fresh = new Mind(
                apart ? Sea.of(waters.rules.with(Spacing.APART)) : waters,
                habits.get().weights(),
                jitter);
        answers.forEach(answer -> answer.accept(fresh));
        return fresh;
    }
}
