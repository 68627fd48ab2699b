package battleship.dojo.steps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import battleship.formats.input.LineReader;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** The pipes of a running program. Each has its own thread, so nothing that the program does can block the caller. */
final class Program {
    private static final int MOST_LINES = 10_000;
    private static final int MOST_ERROR_BYTES = 16 << 20;
    private static final int ERROR_LINES_KEPT = 12;
    private static final long SETTLE_MILLIS = 500;

    /** What came from the program. */
    sealed interface Output {}

    record Line(String text) implements Output {}

    record End() implements Output {}

    private final Process process;
    private final BlockingQueue<Output> output = new LinkedBlockingQueue<>();
    private final Deque<String> errors = new ArrayDeque<>();
    private final Semaphore linesToSend = new Semaphore(0);
    private final int lines;
    private final Thread outputReader;
    private final Thread errorReader;
    private volatile @Nullable String flood;
    private int frames;

    Program(Process process, List<String> input) {
        this.process = process;
        lines = input.size();
        daemon(() -> write(input));
        outputReader = daemon(this::readOutput);
        errorReader = daemon(this::readErrors);
    }

    void sendNext() {
        linesToSend.release();
    }

    /** Standard input is closed after the last line. */
    void sendTheRest() {
        linesToSend.release(lines + 1);
    }

    /** Empty if nothing comes in time. */
    Optional<Output> next(Duration within) throws InterruptedException {
        long deadline = System.nanoTime() + within.toNanos();
        do {
            // A child of a program that has exited may hold its output open for ever.
            boolean exited = !process.isAlive();
            Output next = output.poll(
                    exited ? MILLISECONDS.toNanos(SETTLE_MILLIS) : Math.min(deadline - System.nanoTime(), 50_000_000),
                    NANOSECONDS);
            if (next != null || exited) {
                return Optional.of(next == null ? new End() : next);
            }
        } while (System.nanoTime() - deadline < 0);
        return Optional.empty();
    }

    /** What it wrote too much of. A flood is given a moment to show itself. */
    Optional<String> flood() throws InterruptedException {
        outputReader.join(SETTLE_MILLIS);
        return Optional.ofNullable(flood);
    }

    Optional<Integer> exitStatus() throws InterruptedException {
        return process.waitFor(SETTLE_MILLIS, MILLISECONDS) ? Optional.of(process.exitValue()) : Optional.empty();
    }

    /** The last lines of its standard error, once it has been stopped. */
    List<String> errors() throws InterruptedException {
        errorReader.join(SETTLE_MILLIS);
        synchronized (errors) {
            return List.copyOf(errors);
        }
    }

    private void write(List<String> input) {
        try (OutputStream in = process.getOutputStream()) {
            for (String line : input) {
                linesToSend.acquireUninterruptibly();
                in.write((line + "\n").getBytes(UTF_8));
                in.flush();
            }
            linesToSend.acquireUninterruptibly();
        } catch (IOException closed) {
            // What it wrote before it stopped reading is the better evidence.
        }
    }

    private void readOutput() {
        LineReader reader = new LineReader(process.getInputStream());
        try {
            int count = 0;
            for (LineReader.Line line = reader.next(); line != null; line = reader.next()) {
                if (line.end() == LineReader.End.TOO_LONG) {
                    flood = "a line of over 64 KiB";
                    break;
                }
                if (++count > MOST_LINES || reader.consumed() > 1 << 20) {
                    flood = "over 10,000 lines or 1 MiB";
                    break;
                }
                output.add(new Line(line.text()));
            }
        } catch (IOException closed) {
            // The same as its end.
        }
        output.add(new End());
    }

    private void readErrors() {
        LineReader reader = new LineReader(process.getErrorStream());
        try {
            for (LineReader.Line line = reader.next(); line != null; line = reader.next()) {
                if (line.end() == LineReader.End.TOO_LONG) {
                    reader.skipBuffered();
                } else if (!line.text().isBlank()) {
                    keep(line.text());
                }
                if (reader.consumed() > MOST_ERROR_BYTES) {
                    flood = "over 16 MiB on standard error";
                    output.add(new End());
                    return;
                }
            }
        } catch (IOException closed) {
            // The same as its end.
        }
    }

    /** Java and Node.js say what went wrong above a stack trace, so only its first frames are kept. */
    private void keep(String line) {
        frames = line.matches("\\s+at .*") ? frames + 1 : 0;
        synchronized (errors) {
            if (frames <= 3) {
                errors.addLast(line);
            }
            if (errors.size() > ERROR_LINES_KEPT) {
                errors.removeFirst();
            }
        }
    }

    private static Thread daemon(Runnable job) {
        Thread thread = new Thread(job, "dojo test");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
