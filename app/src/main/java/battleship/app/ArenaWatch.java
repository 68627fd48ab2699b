package battleship.app;

import battleship.arena.Plan;
import battleship.rules.text.Text;
import java.util.Optional;
import java.util.function.Consumer;

/** Tells standard error how a run is going: forfeits, the conversation, and on a terminal a progress bar. */
final class ArenaWatch implements Plan.Observer {
    private static final int FORFEITS_SHOWN = 20;

    private final Progress progress;
    private final boolean verbose;
    private final String commandLine;
    private int forfeits;

    ArenaWatch(Io io, boolean verbose, String commandLine) {
        progress = new Progress(io);
        this.verbose = verbose;
        this.commandLine = commandLine;
    }

    void start(long games) {
        if (!verbose) {
            progress.show("Games", games);
        }
    }

    void finish() {
        progress.close();
    }

    @Override
    public void played() {
        progress.add(1);
    }

    @Override
    public synchronized void forfeited(long game, String bot, String why) {
        if (++forfeits <= FORFEITS_SHOWN || verbose) {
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

    private synchronized void say(String line) {
        progress.say(Text.visible(line));
    }
}
