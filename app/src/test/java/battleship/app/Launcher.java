package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;

/** Starts the real launcher from another folder, in the C locale and a 64 MB heap. */
public record Launcher(Path folder) {
    public static final Path CHECKOUT = Path.of(System.getProperty("checkout"));

    public ProcessBuilder command(Object... arguments) {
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
