package battleship.dojo.solo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import battleship.bots.Processes;
import battleship.bots.Sandbox;
import battleship.formats.Shell;
import battleship.formats.input.BadInput;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Runs a command in a terminal of its own, since readline-sync and its like read no pipe. The system's {@code script}
 * makes the terminal: it can do so inside the sandbox, where a library in this process cannot.
 */
final class PseudoTerminal implements Terminal {
    private static final String END = "";
    /** Most answers come within this, and then the game's processes need not be looked at. */
    private static final long PROMPTLY_MILLIS = 40;

    private final Process process;
    private final Optional<Sandbox> sandbox;
    private final Duration patience;
    private final BlockingQueue<String> output = new LinkedBlockingQueue<>(64);
    /** One to read and one to type, so that nothing the game does can block the caller. */
    private final ExecutorService reader = Executors.newSingleThreadExecutor();

    private final ExecutorService typist = Executors.newSingleThreadExecutor();
    private OptionalInt status = OptionalInt.empty();

    PseudoTerminal(String command, Optional<Sandbox> sandbox, Duration patience) throws IOException {
        this.sandbox = sandbox;
        this.patience = patience;
        String sized = Shell.quote("stty rows " + ROWS + " cols " + COLUMNS + "; " + command);
        String script = System.getProperty("os.name").startsWith("Linux")
                ? "LC_ALL=C.UTF-8 script -qec " + sized + " /dev/null"
                : "LC_ALL=en_US.UTF-8 script -q /dev/null sh -c " + sized;
        process = Processes.start("exec env TERM=xterm SHELL=/bin/sh " + script + " 2>&1", 0, sandbox);
        reader.execute(this::readOutput);
    }

    static void requireScript() {
        if (Processes.onPath("script").isEmpty()) {
            throw new BadInput("The solo game is played in a terminal that the program script makes, and that is not on"
                    + " the PATH. It comes with macOS and with util-linux. On Windows, run this in WSL.");
        }
    }

    @Override
    public void type(String keys) {
        typist.execute(() -> {
            try {
                process.getOutputStream().write(keys.getBytes(UTF_8));
                process.getOutputStream().flush();
            } catch (IOException closed) {
                // Its output and its exit status say more.
            }
        });
    }

    @Override
    public String read(Duration idle) throws InterruptedException {
        if (status.isPresent()) {
            return END;
        }
        long deadline = System.nanoTime() + patience.toNanos();
        String text = output.poll(Math.min(PROMPTLY_MILLIS, idle.toMillis()), MILLISECONDS);
        // A game that is starting, or is slow on a busy machine, is silent but not idle.
        for (long worked = -1; text == null && System.nanoTime() - deadline < 0; ) {
            long now = workedMillis();
            if (worked >= 0 && Math.abs(now - worked) <= idle.toMillis() / 50) {
                break;
            }
            worked = now;
            text = output.poll(idle.toMillis(), MILLISECONDS);
        }
        if (text != null && text.isEmpty()) {
            status = OptionalInt.of(process.waitFor(patience.toMillis(), MILLISECONDS) ? process.exitValue() : 1);
        }
        return text == null ? END : text;
    }

    @Override
    public OptionalInt exitStatus() {
        return status;
    }

    @Override
    public void close() {
        Processes.kill(process);
        reader.shutdownNow();
        typist.shutdownNow();
    }

    private long workedMillis() {
        if (sandbox.flatMap(limits -> limits.overstepped(process)).isPresent()) {
            Processes.kill(process);
        }
        return process.descendants()
                .flatMap(each -> each.info().totalCpuDuration().stream())
                .mapToLong(Duration::toMillis)
                .sum();
    }

    private void readOutput() {
        try {
            try (Reader in = new InputStreamReader(process.getInputStream(), UTF_8)) {
                char[] buffer = new char[4096];
                for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
                    output.put(new String(buffer, 0, count));
                }
            } catch (IOException closed) {
                // The same as its end.
            }
            output.put(END);
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }
}
