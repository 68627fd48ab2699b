package battleship.app.arena;

import battleship.arena.Plan;
import battleship.arena.roster.Entry;
import battleship.bots.Processes;
import battleship.rules.text.Text;
import battleship.terminal.Io;
import battleship.terminal.Progress;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Tells standard error how a run is going: forfeits, the conversation, and on a terminal a progress bar. */
final class ArenaWatch implements Plan.Observer {
    private static final int FORFEITS_SHOWN = 20;

    private final Io io;
    private final boolean verbose;
    private final boolean hasRoster;
    private final String commandLine;
    private final Set<String> forfeiters = new HashSet<>();
    private volatile Progress progress;
    private int forfeits;
    private boolean isFinished;

    ArenaWatch(Io io, boolean verbose, boolean hasRoster, String commandLine) {
        this.io = io;
        progress = new Progress(io);
        this.verbose = verbose;
        this.hasRoster = hasRoster;
        this.commandLine = commandLine;
    }

    void start(String what, long count) {
        if (!verbose) {
            progress.show(what, count);
        }
    }

    /** Makes way for another bar. */
    synchronized void endStage() {
        progress.close();
        progress = isFinished ? progress : new Progress(io);
    }

    /** Nothing is said after this. */
    synchronized void finish() {
        isFinished = true;
        progress.close();
    }

    /** At Ctrl-C. The bots that it kills have not crashed, so nothing is said of them. */
    void stopTheBots() {
        finish();
        Processes.shutDown();
    }

    void mentionIfSetAside(Entry entry) {
        entry.fault().ifPresent(fault -> say(entry.label() + " is set aside: " + fault));
    }

    @Override
    public void played() {
        progress.add(1);
    }

    /** In a contest, one entrant's forfeits must not drown out another's first. */
    @Override
    public synchronized void forfeited(long game, String bot, String why) {
        if (verbose || (hasRoster ? forfeiters.add(bot) : ++forfeits <= FORFEITS_SHOWN)) {
            say("Game " + game + ": " + bot + " forfeits by " + why);
            say("  Run it again: " + commandLine + " --only " + game + " --verbose");
        } else if (forfeits == FORFEITS_SHOWN + 1) {
            say("Further forfeits are counted but not shown.");
        }
    }

    @Override
    public Optional<Consumer<String>> transcript() {
        return verbose ? Optional.of(this::say) : Optional.empty();
    }

    synchronized void say(String line) {
        progress.say(Text.visible(line));
    }
}
