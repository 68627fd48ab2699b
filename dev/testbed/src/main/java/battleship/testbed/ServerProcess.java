package battleship.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The packaged server, in a process of its own that can be killed. */
public final class ServerProcess implements AutoCloseable {
    public final int port;

    private final List<String> command;
    private final Path log;
    private Process process;

    /** The arguments follow those that name the port. */
    public ServerProcess(Path checkout, String... arguments) throws IOException {
        // A test's server is gone before the slower compiler could pay for its work.
        this(
                List.of(
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-jar",
                        checkout.resolve("app/target/battleship.jar").toString(),
                        "serve"),
                arguments);
    }

    /** Any Java program that takes --port, and prints a line once it is listening. */
    public ServerProcess(List<String> program, String... arguments) throws IOException {
        port = Programs.freePort();
        log = Files.createTempFile("battleship-server", ".log");
        command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+ExitOnOutOfMemoryError"));
        command.addAll(program);
        command.addAll(List.of("--port", Integer.toString(port)));
        command.addAll(List.of(arguments));
        process = launch();
    }

    public String address() {
        return "http://127.0.0.1:" + port;
    }

    public long pid() {
        return process.pid();
    }

    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** By SIGTERM. */
    public void stop() {
        process.toHandle().destroy();
        process.onExit().join();
    }

    /** By SIGSTOP. Its connections stay open, as those of a machine that has vanished do. */
    public void freeze() throws IOException {
        signal("STOP");
    }

    public void thaw() throws IOException {
        signal("CONT");
    }

    /** All the memory that it holds, in the heap or not. On Linux only. */
    public long residentMegabytes() throws IOException {
        return Files.readAllLines(Path.of("/proc/" + pid() + "/status")).stream()
                        .filter(line -> line.startsWith("VmRSS:"))
                        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                        .findFirst()
                        .orElseThrow()
                / 1024;
    }

    public void start() throws IOException {
        process = launch();
    }

    /** What it has written to standard error. */
    public String log() throws IOException {
        return Files.readString(log);
    }

    @Override
    public void close() throws IOException {
        kill();
        Files.delete(log);
    }

    private void signal(String name) throws IOException {
        if (!process.isAlive()) {
            throw new IOException("The server has ended: " + log());
        }
        Programs.run(List.of("sh", "-c", "kill -s " + name + " " + pid()), Path.of("."));
    }

    private Process launch() throws IOException {
        Process started = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        if (started.inputReader(UTF_8).readLine() == null) {
            throw new IOException("The server did not start: " + log());
        }
        return started;
    }
}
