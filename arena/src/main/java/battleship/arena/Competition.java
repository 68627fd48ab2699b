package battleship.arena;

import battleship.arena.results.BotResult;
import battleship.arena.results.Results;
import battleship.arena.results.SequentialTest;
import battleship.arena.results.Totals;
import battleship.arena.roster.BotNames;
import battleship.formats.input.BadInput;
import battleship.formats.json.FleetJson;
import battleship.rules.Fleet;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A run in parts that do not depend on each other, so that any threads, and any breaks, give the same results. */
public abstract sealed class Competition permits Hunt, Duel {
    final Plan plan;
    final BotNames names;
    final Totals finished = new Totals();
    private final Workers workers = new Workers();
    private final BitSet finishedParts = new BitSet();
    private final Set<Totals> underWay = new HashSet<>();
    private Optional<RecordFolder> records = Optional.empty();
    private Optional<GameLog> log = Optional.empty();

    Competition(Plan plan) {
        this.plan = plan;
        names = BotNames.of(plan.entries());
    }

    public abstract long games();

    /** The last part may have fewer. */
    abstract int gamesInAPart();

    abstract void play(long part, Totals totals);

    abstract Results.Terms terms();

    /** Anything that must happen before the first part. */
    void prepare() {}

    /** The games that are waiting for {@link #review}. */
    public final long reviewsDue() {
        return finished.reviewsDue();
    }

    /** Looks for the bots' mistakes in some of their games. */
    public void review() {}

    /** Keeps a record of each game in a folder that exists. */
    public final void saveIn(Path folder) {
        records = Optional.of(new RecordFolder(folder, games()));
    }

    /** Writes a line for each game. After {@link #resume}, it keeps the file's lines for the games that are done. */
    public final void logTo(Path file) {
        log = Optional.of(
                finishedParts.isEmpty()
                        ? GameLog.start(file)
                        : GameLog.resume(
                                file,
                                game -> game >= 1
                                        && game <= games()
                                        && finishedParts.get((int) ((game - 1) / gamesInAPart()))));
    }

    /** What may stop the run early. */
    public final Optional<SequentialTest> test() {
        return terms().test();
    }

    public final Optional<RecordFolder> records() {
        return records;
    }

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
        prepare();
        try {
            workers.run(
                    threads,
                    parts(),
                    part -> begin(part).ifPresent(totals -> {
                        play(part, totals);
                        finish(part, totals);
                        afterEachPart.run();
                    }));
        } finally {
            log.ifPresent(GameLog::close);
        }
    }

    /** No game that ends after this is counted. */
    public final void stop() {
        workers.stop();
    }

    public final boolean isStopped() {
        return workers.isStopped();
    }

    final long parts() {
        return (games() + gamesInAPart() - 1) / gamesInAPart();
    }

    final boolean counts(long game) {
        return plan.counts(game) && !isStopped();
    }

    /** Saves and logs a game that counts, where that is wanted. */
    final void keep(
            long game, List<BotResult> results, Function<BotResult, Optional<Path>> save, Optional<Fleet> hunted) {
        if (records.isPresent() || log.isPresent()) {
            List<Optional<Path>> files = results.stream().map(save).toList();
            log.ifPresent(lines -> lines.add(
                    game,
                    results,
                    files,
                    hunted.map(fleet -> FleetJson.ships(fleet, plan.rules().cellNames()))));
        }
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
