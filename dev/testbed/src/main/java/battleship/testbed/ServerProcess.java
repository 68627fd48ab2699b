package battleship.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The packaged server, in a process of its own that can be killed. */
public final class ServerProcess implements AutoCloseable {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String JAR = "app/target/battleship.jar";

    public final int port;

    private final List<String> command;
    private final Path log;
    private Process process;

    /** The arguments follow those that name the port. */
    public ServerProcess(Path checkout, String... arguments) throws IOException {
        this(serving(checkout, "-XX:SharedArchiveFile=" + classData(checkout)), arguments);
    }

    /** Any Java program that takes --port, and prints a line once it is listening. */
    public ServerProcess(List<String> program, String... arguments) throws IOException {
        port = Programs.freePort();
        log = Files.createTempFile("battleship-server", ".log");
        command = new ArrayList<>(List.of(JAVA, "-Xmx700m", "-XX:+ExitOnOutOfMemoryError"));
        command.addAll(program);
        command.addAll(List.of("--port", Integer.toString(port)));
        command.addAll(List.of(arguments));
        process = launch();
    }

    /** Runs another command of the packaged program to its end. */
    public static void run(Path checkout, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(JAVA));
        command.addAll(packaged(checkout, "-XX:SharedArchiveFile=" + classData(checkout)));
        command.addAll(arguments);
        Programs.run(command, Path.of("."));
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

    /** Its log, without the lines that tell of ordinary things. */
    public String complaints() throws IOException {
        return log().replaceAll("(?m)^\\S+ \\S+ INFO .*\\R", "");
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

    private static List<String> serving(Path checkout, String flag) {
        return Stream.concat(packaged(checkout, flag).stream(), Stream.of("serve"))
                .toList();
    }

    /** A test's program is gone before the slower compiler could pay for its work. */
    private static List<String> packaged(Path checkout, String flag) {
        return List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xlog:disable",
                flag,
                "-jar",
                checkout.resolve(JAR).toString());
    }

    /** An archive of a server's classes, which halves its start. One JVM makes it for each jar, and the others wait. */
    private static synchronized Path classData(Path checkout) throws IOException {
        Path jar = checkout.resolve(JAR);
        Path archive = jar.resolveSibling("server-" + Runtime.version() + ".jsa");
        try (FileChannel turn = FileChannel.open(jar.resolveSibling("server.lock"), CREATE, WRITE)) {
            turn.lock();
            if (archive.toFile().lastModified() <= jar.toFile().lastModified()) {
                Path folder = Files.createTempDirectory(jar.getParent(), "server");
                try (ServerProcess sample = new ServerProcess(
                        serving(checkout, "-XX:DumpLoadedClassList=" + folder.resolve("classes")),
                        "--db",
                        folder.resolve("games.db").toString())) {
                    new Client(sample.address()).battle("{}");
                    sample.stop();
                }
                Programs.run(
                        List.of(
                                JAVA,
                                "-Xshare:dump",
                                "-XX:SharedClassListFile=classes",
                                "-XX:SharedArchiveFile=made.jsa",
                                "-cp",
                                jar.toAbsolutePath().toString()),
                        folder);
                Files.move(folder.resolve("made.jsa"), archive, REPLACE_EXISTING);
            }
        }
        return archive;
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
