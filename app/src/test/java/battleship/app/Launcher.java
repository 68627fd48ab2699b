package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;

/** Starts the real launcher from another folder, in the C locale and a 64 MB heap. */
public record Launcher(Path folder) {
    public static final Path CHECKOUT = Path.of(System.getProperty("checkout"));

    private static boolean isWarm;

    /** The first launch makes an archive of classes, which is slow. One JVM does it while the others wait. */
    private static synchronized void warmUp() {
        if (isWarm) {
            return;
        }
        try (FileChannel turn = FileChannel.open(CHECKOUT.resolve("app/target/launcher.lock"), CREATE, WRITE)) {
            turn.lock();
            new ProcessBuilder(CHECKOUT.resolve("battleship").toString(), "--version")
                    .start()
                    .onExit()
                    .join();
            isWarm = true;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public ProcessBuilder command(Object... arguments) {
        // With none, the caller wants only the folder and the environment, and there may be no jar yet.
        if (arguments.length > 0) {
            warmUp();
        }
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(Stream.of(CHECKOUT.resolve("battleship")), Arrays.stream(arguments))
                        .map(String::valueOf)
                        .toList());
        builder.environment()
                .putAll(Map.of(
                        "LC_ALL",
                        "C",
                        "XDG_DATA_HOME",
                        folder.resolve("data").toString(),
                        "JAVA_OPTS",
                        "-Xmx64m -XX:TieredStopAtLevel=1"));
        return builder.directory(folder.toFile());
    }

    public Run run(String typed, Object... arguments) throws IOException, InterruptedException {
        return run(command(arguments), typed);
    }

    public Run run(ProcessBuilder builder, String typed) throws IOException, InterruptedException {
        Path err = folder.resolve("stderr");
        Process process = builder.redirectInput(
                        Files.writeString(folder.resolve("stdin"), typed).toFile())
                .redirectError(err.toFile())
                .start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, Files.readString(err));
    }

    public static String readUntil(BufferedReader out, String wanted) throws IOException {
        for (String line = out.readLine(); line != null; line = out.readLine()) {
            if (line.contains(wanted)) {
                return line;
            }
        }
        throw new AssertionError("The program ended without saying " + wanted);
    }
}
