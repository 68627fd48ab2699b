package battleship.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The time from starting the launcher to its first prompt, beside that of {@code java -version}. */
public final class StartUp {
    private static final int RUNS = 15;

    private StartUp() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Map<String, String> prompts = new LinkedHashMap<>();
        prompts.put("java -version", "Server VM");
        prompts.put("./battleship", "Choose 1");
        prompts.put("./battleship solo", "Size:");
        prompts.put("./battleship play", "place your");
        Map<String, Sample> times = new LinkedHashMap<>();
        for (int run = 0; run < RUNS; run++) {
            for (Map.Entry<String, String> prompt : prompts.entrySet()) {
                times.computeIfAbsent(prompt.getKey(), first -> new Sample())
                        .add(millisecondsTo(prompt.getValue(), prompt.getKey()));
            }
        }
        double baseline = times.values().iterator().next().mean();
        times.forEach((command, time) ->
                System.out.printf(Locale.ROOT, "%-20s %s ms  %.1f×%n", command, time.text(0), time.mean() / baseline));
    }

    private static double millisecondsTo(String prompt, String command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command.split(" ", -1)).redirectErrorStream(true);
        builder.environment().put("XDG_DATA_HOME", "dev/benchmarks/target/data");
        long start = System.nanoTime();
        Process process = builder.start();
        if (process.inputReader(UTF_8).lines().noneMatch(line -> line.contains(prompt))) {
            throw new IOException(command + " never said " + prompt);
        }
        long end = System.nanoTime();
        process.getOutputStream().close();
        process.waitFor();
        return (end - start) / 1e6;
    }
}
