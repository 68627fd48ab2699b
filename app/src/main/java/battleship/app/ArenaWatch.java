package battleship.app;

import battleship.arena.Plan;
import battleship.console.draw.Layout;
import battleship.console.draw.Medium;
import battleship.rules.text.Text;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Tells standard error how a run is going: forfeits, the conversation, and on a terminal a progress bar. */
final class ArenaWatch implements Plan.Observer {
    private static final int FORFEITS_SHOWN = 20;
    private static final String ERASE_LINE = "\r\u001b[K";

    private final Io io;
    private final boolean verbose;
    private final String commandLine;
    private final LongAdder played = new LongAdder();
    private @Nullable ProgressBar bar;
    private int forfeits;
    private boolean finished;

    ArenaWatch(Io io, boolean verbose, String commandLine) {
        this.io = io;
        this.verbose = verbose;
        this.commandLine = commandLine;
    }

    synchronized void start(long games) {
        if (io.medium() == Medium.TERMINAL && !verbose) {
            bar = new ProgressBarBuilder()
                    .setTaskName("Games")
                    .setInitialMax(games)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, Layout.PAGE - 1))
                    .continuousUpdate()
                    .build();
        }
    }

    synchronized void finish() {
        if (bar != null && !finished) {
            io.err().print(ERASE_LINE);
        }
        finished = true;
    }

    @Override
    public void played() {
        played.increment();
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
        if (!finished) {
            io.err().println((bar == null ? "" : ERASE_LINE) + Text.visible(line));
        }
    }

    /** The bar's own thread fetches the count, so that games never wait for it. */
    private synchronized void draw(String line) {
        if (bar != null && !finished) {
            io.err().print(ERASE_LINE + line);
            bar.stepTo(played.sum());
        }
    }
}
