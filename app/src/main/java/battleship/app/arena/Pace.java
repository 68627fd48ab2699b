package battleship.app.arena;

import battleship.console.draw.Medium;
import battleship.terminal.Io;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;

/**
 * Says on standard error how far a long stage of a run has come, and how long is left. On a terminal that is one line,
 * which changes and is erased at the end. Elsewhere it is a new line now and then. Threads may share it.
 */
final class Pace {
    private static final String ERASE_LINE = "\r\u001b[K";
    private static final long SECOND = 1_000_000_000;

    private final PrintStream err;
    private final boolean isTerminal;
    private final LongSupplier clock;
    private final String what;
    private final LongUnaryOperator total;
    private final long start;
    private final AtomicLong done = new AtomicLong();
    private volatile long due;
    private boolean isDrawn;
    private boolean isOver;

    /** The clock is in nanoseconds. The total may depend on how many are done. */
    Pace(Io io, LongSupplier clock, String what, LongUnaryOperator total) {
        err = io.err();
        isTerminal = io.medium() == Medium.TERMINAL;
        this.clock = clock;
        this.what = what;
        this.total = total;
        start = clock.getAsLong();
        due = (isTerminal ? 1 : 10) * SECOND;
    }

    void step() {
        done.incrementAndGet();
        if (clock.getAsLong() - start >= due) {
            show();
        }
    }

    /** Makes way for other text. The line comes back with a later step. */
    synchronized void erase() {
        if (isDrawn) {
            err.print(ERASE_LINE);
        }
        isDrawn = false;
    }

    synchronized void end() {
        erase();
        isOver = true;
    }

    private synchronized void show() {
        long elapsed = clock.getAsLong() - start;
        if (elapsed < due || isOver) {
            return;
        }
        due = elapsed + (isTerminal ? SECOND / 4 : 30 * SECOND);
        long soFar = done.get();
        long all = total.applyAsLong(soFar);
        if (soFar >= all) {
            return;
        }
        String line = what + ": " + soFar + " of " + all + ", about "
                + time((double) elapsed / SECOND * (all - soFar) / soFar) + " left";
        err.print(isTerminal ? ERASE_LINE + line : line + System.lineSeparator());
        isDrawn = isTerminal;
    }

    private static String time(double seconds) {
        if (seconds < 100) {
            return (long) Math.ceil(seconds) + " s";
        }
        return seconds < 2 * 3600 ? Math.round(seconds / 60) + " min" : Math.round(seconds / 3600) + " h";
    }
}
