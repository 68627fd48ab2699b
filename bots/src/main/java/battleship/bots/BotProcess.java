package battleship.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import battleship.formats.input.LineReader;
import battleship.rules.text.Text;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/**
 * The pipes of one running bot. The caller's own thread writes and reads, which keeps a move as cheap as the round
 * trip; a watchdog ends a wait that is overdue by killing the bot.
 */
final class BotProcess {
    private static final int ERROR_LIMIT = 1 << 20;
    private static final int ERROR_LINES = 20;
    private static final long NEVER = Long.MAX_VALUE;
    private static final long WATCH_MILLIS = 10;
    private static final long LOOKS_PER_MEMORY_CHECK = 20;
    private static final long ORIGIN = System.nanoTime();

    private final Bot bot;
    private final Process process;
    private final LineReader output;
    private final Consumer<String> transcript;
    private final Thread errorReader;
    private final StringBuilder unsent = new StringBuilder();
    private final AtomicLong errorBytes = new AtomicLong();
    private volatile long deadline = NEVER;
    private volatile boolean overdue;
    private volatile boolean flooded;
    private volatile Optional<String> overstepped = Optional.empty();
    private final Deque<String> lastErrors = new ConcurrentLinkedDeque<>();
    private int answers;

    BotProcess(Bot bot, Process process, Consumer<String> transcript) {
        this.bot = bot;
        this.process = process;
        this.transcript = transcript;
        output = new LineReader(process.getInputStream());
        errorReader = daemon("bot errors", this::readErrors);
    }

    void watch(Optional<Sandbox> sandbox) {
        errorReader.start();
        daemon("bot watchdog", () -> enforceLimits(sandbox)).start();
    }

    /** The line goes out with the next question, or at {@link #flush}. */
    void tell(String line) {
        transcript.accept("> " + line);
        unsent.append(line).append('\n');
    }

    void newGame() {
        errorBytes.set(0);
        lastErrors.clear();
    }

    String ask(String question, Duration allowance) {
        tell(question);
        deadline = now() + allowance.toNanos();
        try {
            flush();
            LineReader.Line line = output.next();
            if (overdue || now() > deadline) {
                throw new Forfeit(
                        bot,
                        Forfeit.Cause.TIME_OUT,
                        "No answer to " + Text.quote(question) + " within " + allowance.toMillis() + " ms. "
                                + remedyForATimeOut(line != null));
            }
            if (line == null || flooded) {
                throw gone(question);
            }
            if (line.end() == LineReader.End.TOO_LONG) {
                throw new Forfeit(bot, Forfeit.Cause.FLOOD, "It wrote a line of over 64 KiB.");
            }
            transcript.accept("< " + line.text());
            answers++;
            return line.text();
        } catch (IOException closed) {
            throw gone(question);
        } finally {
            deadline = NEVER;
        }
    }

    /** Sends what has been told, and after a pause gives any line that the bot wrote unasked. */
    Optional<String> unasked(Duration pause, Duration allowance) {
        deadline = now() + allowance.toNanos();
        try {
            flush();
            deadline = NEVER;
            exits(pause);
            deadline = now() + allowance.toNanos();
            return Optional.ofNullable(output.hasInput() ? output.next() : null).map(LineReader.Line::text);
        } catch (IOException closed) {
            return Optional.empty();
        } finally {
            deadline = NEVER;
        }
    }

    /** Asks the bot to go, and says whether it went. It is killed either way. */
    boolean quit(Duration allowance) {
        tell("quit");
        deadline = now() + allowance.toNanos();
        flush();
        boolean went = exits(allowance) && !overdue;
        kill();
        return went;
    }

    /** Gives the last lines of the bot's standard error, safe to show. */
    List<String> kill() {
        Processes.kill(process);
        try {
            errorReader.join(200);
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
        process.destroyForcibly();
        return lastErrors.stream()
                .map(line -> Text.visible(line.replace("\t", "    ")))
                .toList();
    }

    /** Whether the shell could not find the command, or not run it. */
    boolean neverRan() {
        return !process.isAlive() && (process.exitValue() == 127 || process.exitValue() == 126);
    }

    private void flush() {
        try {
            process.getOutputStream().write(unsent.toString().getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException closed) {
            // What the bot wrote before it went, or its silence, is the better evidence.
            transcript.accept("# Its standard input is closed.");
        }
        unsent.setLength(0);
    }

    /** A bot whose answer came late, or that has answered a move before, knows how to flush. */
    private String remedyForATimeOut(boolean cameLate) {
        return cameLate || answers > 1
                ? "If it needs longer, raise --move-time."
                : "If it needs longer, raise --move-time. If it did answer, it must flush its output after each line.";
    }

    private Forfeit gone(String question) {
        if (flooded) {
            return new Forfeit(bot, Forfeit.Cause.FLOOD, "It wrote over 1 MiB to standard error in one game.");
        }
        if (overstepped.isPresent()) {
            return new Forfeit(bot, Forfeit.Cause.CRASH, overstepped.get());
        }
        String how = exits(Duration.ofMillis(500)) ? "exited with status " + process.exitValue() : "closed its output";
        return new Forfeit(bot, Forfeit.Cause.CRASH, "It " + how + " without answering " + Text.quote(question) + ".");
    }

    private boolean exits(Duration within) {
        try {
            return process.waitFor(within.toNanos(), NANOSECONDS);
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void enforceLimits(Optional<Sandbox> sandbox) {
        for (long look = 1; !overdue && overstepped.isEmpty() && !exits(Duration.ofMillis(WATCH_MILLIS)); look++) {
            overdue = now() > deadline;
            if (look % LOOKS_PER_MEMORY_CHECK == 0) {
                overstepped = sandbox.flatMap(limits -> limits.overstepped(process));
            }
        }
        // A child of a bot that has exited may still hold the pipes open.
        Processes.kill(process);
    }

    private void readErrors() {
        LineReader errors = new LineReader(process.getErrorStream());
        try {
            long counted = 0;
            for (LineReader.Line line = errors.next(); line != null; line = errors.next()) {
                if (line.end() == LineReader.End.TOO_LONG) {
                    errors.skipBuffered();
                } else if (!line.text().isBlank()) {
                    lastErrors.add(StringUtils.abbreviate(line.text(), 200));
                    if (lastErrors.size() > ERROR_LINES) {
                        lastErrors.poll();
                    }
                    transcript.accept("! " + line.text());
                }
                if (errorBytes.addAndGet(errors.consumed() - counted) > ERROR_LIMIT) {
                    flooded = true;
                    Processes.kill(process);
                    return;
                }
                counted = errors.consumed();
            }
        } catch (IOException closed) {
            transcript.accept("# Its standard error is closed.");
        }
    }

    private static long now() {
        return System.nanoTime() - ORIGIN;
    }

    private static Thread daemon(String name, Runnable job) {
        Thread thread = new Thread(job, name);
        thread.setDaemon(true);
        return thread;
    }
}
