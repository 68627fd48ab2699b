package battleship.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the programs that some tests need. */
public final class Programs {
    private Programs() {}

    /** The first of these names on the PATH or in the given folders. Where there is none, a test is skipped; under CI=true it fails. */
    public static Optional<Path> find(String what, List<String> names, List<Path> folders) {
        Optional<Path> found = Stream.concat(
                        Arrays.stream(requireNonNullElse(System.getenv("PATH"), "")
                                        .split(File.pathSeparator, -1))
                                .map(Path::of),
                        folders.stream())
                .flatMap(folder -> names.stream().map(folder::resolve))
                .filter(Files::isExecutable)
                .findFirst();
        if (found.isEmpty()) {
            if ("true".equals(System.getenv("CI"))) {
                throw new IllegalStateException(what + " is not installed, and CI must test with it.");
            }
            System.err.println("NOTICE: " + what + " is not installed, so the tests that need it are skipped.");
        }
        return found;
    }

    /** A port of this machine that nothing is listening on. */
    public static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Runs a command to its end, and fails with its output if it does. */
    static void run(List<String> command, Path folder) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(command + " failed: " + output);
        }
    }
}
