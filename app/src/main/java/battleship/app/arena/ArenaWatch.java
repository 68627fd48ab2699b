package battleship.app.arena;

import battleship.arena.Plan;
import battleship.arena.roster.Entry;
import battleship.bots.Forfeit;
import battleship.bots.Processes;
import battleship.rules.text.Text;
import battleship.terminal.Io;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;

/** Tells standard error how a run is going: its pace, its forfeits and, if that is wanted, the conversation. */
final class ArenaWatch implements Plan.Observer {
    /** For each bot, so that one's forfeits cannot drown out another's first. */
    private static final int KINDS_SHOWN = 3;

    private final Io io;
    private final boolean verbose;
    private final String commandLine;

    /** By bot, and then by what they have in common. */
    private final Map<String, Map<String, Alike>> forfeits = new LinkedHashMap<>();

    private volatile Optional<Pace> pace = Optional.empty();
    private boolean isFinished;

    /** Forfeits that are like one that was shown. */
    private static final class Alike {
        final long shown;
        long more;

        Alike(long shown) {
            this.shown = shown;
        }
    }

    ArenaWatch(Io io, boolean verbose, String commandLine) {
        this.io = io;
        this.verbose = verbose;
        this.commandLine = commandLine;
    }

    /** The total may depend on how many are done. */
    synchronized void start(String what, LongUnaryOperator total) {
        pace = verbose || isFinished ? Optional.empty() : Optional.of(new Pace(io, System::nanoTime, what, total));
    }

    void endStage() {
        pace.ifPresent(Pace::end);
    }

    /** Nothing is said after this. */
    synchronized void finish() {
        endStage();
        forfeits.forEach((bot, kinds) -> kinds.forEach((likeness, alike) -> {
            if (alike.more > 0) {
                say(bot + " forfeited " + alike.more + (alike.more == 1 ? " more game" : " more games")
                        + (likeness.isEmpty() ? " in other ways." : " as in game " + alike.shown + "."));
            }
        }));
        isFinished = true;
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
        pace.ifPresent(Pace::step);
    }

    @Override
    public synchronized void forfeited(long game, String bot, Forfeit.Account account) {
        Map<String, Alike> kinds = forfeits.computeIfAbsent(bot, first -> new LinkedHashMap<>());
        String likeness = account.likeness();
        if (verbose || (!kinds.containsKey(likeness) && kinds.size() < KINDS_SHOWN)) {
            kinds.putIfAbsent(verbose ? "" : likeness, new Alike(game));
            say("Game " + game + ": " + bot + " forfeits by " + account.full());
            say("  Run it again: " + commandLine + " --only " + game + " --verbose");
        } else {
            kinds.computeIfAbsent(kinds.containsKey(likeness) ? likeness : "", others -> new Alike(game)).more++;
        }
    }

    @Override
    public Optional<Consumer<String>> transcript() {
        return verbose ? Optional.of(line -> say(Text.visible(line))) : Optional.empty();
    }

    synchronized void say(String lines) {
        if (!isFinished) {
            pace.ifPresent(Pace::erase);
            lines.lines().map(Text::visible).forEach(io.err()::println);
        }
    }
}
