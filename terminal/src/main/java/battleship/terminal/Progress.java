package battleship.terminal;

import battleship.console.draw.Layout;
import battleship.console.draw.Medium;
import java.util.concurrent.atomic.LongAdder;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error, on a terminal only. It is erased at the end. Threads may share it. */
public final class Progress implements AutoCloseable {
    private static final String ERASE_LINE = "\r\u001b[K";

    private final Io io;
    private final LongAdder done = new LongAdder();
    private @Nullable ProgressBar bar;
    private boolean closed;

    public Progress(Io io) {
        this.io = io;
    }

    public synchronized void show(String what, long total) {
        if (io.medium() == Medium.TERMINAL) {
            bar = new ProgressBarBuilder()
                    .setTaskName(what)
                    .setInitialMax(total)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, Layout.PAGE - 1))
                    .continuousUpdate()
                    .build();
        }
    }

    public void add(int steps) {
        done.add(steps);
    }

    @Override
    public synchronized void close() {
        if (bar != null && !closed) {
            io.err().print(ERASE_LINE);
        }
        closed = true;
    }

    /** The bar's own thread fetches the count, so that the work never waits for it. */
    private synchronized void draw(String line) {
        if (bar != null && !closed) {
            io.err().print(ERASE_LINE + line);
            bar.stepTo(done.sum());
        }
    }
}
