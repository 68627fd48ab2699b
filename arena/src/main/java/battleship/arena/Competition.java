package battleship.arena;

import battleship.arena.results.Results;
import battleship.arena.results.Totals;
import battleship.formats.input.BadInput;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** A run in parts that do not depend on each other, so that any threads, and any breaks, give the same results. */
public abstract sealed class Competition permits Hunt, Duel {
    final Plan plan;
    private final Workers workers = new Workers();
    private final BitSet finishedParts = new BitSet();
    private final Totals finished = new Totals();
    private final Set<Totals> underWay = new HashSet<>();

    Competition(Plan plan) {
        this.plan = plan;
    }

    public abstract long games();

    abstract long parts();

    abstract void play(long part, Totals totals);

    abstract Results.Terms terms();

    /** Of every game so far. */
    public final synchronized Results results() {
        Totals all = new Totals();
        all.add(finished);
        underWay.forEach(all::add);
        return new Results(terms(), plan.entries(), all);
    }

    /** Of the finished parts, if there are any. Bots learn, so a part that is under way must be played from its start. */
    public final synchronized Optional<SavedRun> snapshot() {
        Totals copy = new Totals();
        copy.add(finished);
        return finishedParts.isEmpty()
                ? Optional.empty()
                : Optional.of(new SavedRun(plan, (BitSet) finishedParts.clone(), copy));
    }

    public final synchronized void resume(SavedRun saved) {
        finishedParts.or(saved.parts());
        finished.add(saved.totals());
    }

    public final synchronized long gamesLeft() {
        return games() - finished.games();
    }

    public final void run(int threads, Runnable afterEachPart) throws InterruptedException {
        if (plan.only() > games()) {
            throw new BadInput("--only is a game from 1 to " + games() + ", not " + plan.only() + ".");
        }
        workers.run(
                threads,
                parts(),
                part -> begin(part).ifPresent(totals -> {
                    play(part, totals);
                    finish(part, totals);
                    afterEachPart.run();
                }));
    }

    /** No game that ends after this is counted. */
    public final void stop() {
        workers.stop();
    }

    public final boolean isStopped() {
        return workers.isStopped();
    }

    private synchronized Optional<Totals> begin(long part) {
        if (finishedParts.get((int) part)) {
            return Optional.empty();
        }
        Totals totals = new Totals();
        underWay.add(totals);
        return Optional.of(totals);
    }

    private synchronized void finish(long part, Totals totals) {
        if (!isStopped()) {
            underWay.remove(totals);
            finished.add(totals);
            finishedParts.set((int) part);
        }
    }
}
