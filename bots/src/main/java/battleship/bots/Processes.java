package battleship.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts bots' command lines, and makes sure that nothing they start outlives the arena. */
public final class Processes {
    private static final String TAG = "BATTLESHIP_BOT";
    private static final String RUN = UUID.randomUUID().toString();
    private static final Path PROC = Path.of("/proc");
    private static final Optional<Path> SETSID = onPath("setsid").filter(found -> Files.exists(PROC));

    /** Waits for the arena to end, even by kill -9, and then kills whatever carries this run's tag. */
    private static final String REAPER = """
            trap '' INT HUP TERM; read -r _
            for round in 1 2; do
              for found in $(grep -lsaF "$1" /proc/[0-9]*/environ); do
                found=${found#/proc/}; kill -9 "${found%/environ}"
              done
            done
            """;

    private static final Map<Process, String> RUNNING = new HashMap<>();
    private static long started;
    private static boolean closed;
    private static @Nullable Process reaper;

    private Processes() {}

    public static Process start(String command, long seed) throws IOException {
        return start(command, seed, Optional.empty());
    }

    public static synchronized Process start(String command, long seed, Optional<Sandbox> sandbox) throws IOException {
        requireOpen();
        if (reaper == null && Files.exists(PROC.resolve("self/environ"))) {
            reaper = new ProcessBuilder("sh", "-c", REAPER, "reaper", TAG + "=" + RUN)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        }
        ProcessBuilder builder = sandbox.isPresent() ? sandbox.get().confine(command) : inAShell(command);
        // Node.js and bubblewrap do not go on ignoring Ctrl-C, so where possible they are kept from the terminal.
        SETSID.ifPresent(setsid -> builder.command().add(0, setsid.toString()));
        String tag = RUN + "." + started++ + ".";
        builder.environment().put(TAG, tag);
        builder.environment().put("BATTLESHIP_SEED", Long.toString(seed >>> 1));
        Process process = builder.start();
        RUNNING.put(process, tag);
        return process;
    }

    /** Fails once {@link #shutDown} has begun. */
    public static synchronized void requireOpen() throws IOException {
        if (closed) {
            throw new IOException("The arena is stopping.");
        }
    }

    /** Kills a bot with its descendants, and on Linux with those that have left its tree too. */
    public static void kill(Process process) {
        String tag;
        synchronized (Processes.class) {
            tag = RUNNING.get(process);
        }
        if (tag == null) {
            return;
        }
        List<ProcessHandle> family = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        family.forEach(ProcessHandle::destroyForcibly);
        ProcessHandle.allProcesses().filter(other -> carries(other, tag)).forEach(ProcessHandle::destroyForcibly);
        synchronized (Processes.class) {
            RUNNING.remove(process);
        }
    }

    /** Kills every bot, and starts no more. */
    public static void shutDown() {
        List<Process> running;
        synchronized (Processes.class) {
            closed = true;
            running = List.copyOf(RUNNING.keySet());
        }
        running.forEach(Processes::kill);
    }

    public static Optional<Path> onPath(String program) {
        return Arrays.stream(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /** Ctrl-C reaches bots too, and one that died of it would look like a crash. */
    private static ProcessBuilder inAShell(String command) {
        return System.getProperty("os.name").startsWith("Windows")
                ? new ProcessBuilder("cmd", "/c", command)
                : new ProcessBuilder("sh", "-c", "trap '' INT; " + command);
    }

    private static boolean carries(ProcessHandle process, String tag) {
        try {
            return new String(Files.readAllBytes(PROC.resolve(process.pid() + "/environ")), UTF_8)
                    .contains(TAG + "=" + tag);
        } catch (IOException goneOrNotOurs) {
            return false;
        }
    }
}
