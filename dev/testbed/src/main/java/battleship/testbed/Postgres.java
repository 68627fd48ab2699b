package battleship.testbed;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A PostgreSQL of its own, from the machine's binaries, in a temporary folder. */
public final class Postgres implements AutoCloseable {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private final Path binaries;
    private final Path folder;
    private final int port;
    private int databases;

    private Postgres(Path binaries) throws IOException {
        this.binaries = binaries;
        folder = Files.createTempDirectory("battleship-postgres");
        port = Programs.freePort();
        if (ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        run("initdb", "-A", "trust", "-U", "battleship", "-E", "UTF8", "--no-locale", "--no-sync", "-D", "data");
        start();
    }

    public static Optional<Postgres> launch() throws IOException {
        File[] versions = new File("/usr/lib/postgresql").listFiles();
        List<Path> debian = versions == null
                ? List.of()
                : Arrays.stream(versions)
                        .map(version -> version.toPath().resolve("bin"))
                        .toList();
        Optional<Path> initdb = Programs.find("PostgreSQL", List.of("initdb"), debian);
        return initdb.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Postgres(requireNonNull(initdb.get().toRealPath().getParent())));
    }

    /** The address of a new, empty database. */
    public String newDatabase() throws IOException {
        String name = "games" + databases++;
        run("createdb", "-h", "127.0.0.1", "-p", Integer.toString(port), "-U", "battleship", name);
        return address(name);
    }

    /** Runs psql, pg_dump or another of PostgreSQL's clients on a database. */
    public void client(String program, String database, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(binaries.resolve(program).toString(), "--dbname=" + database.replaceFirst("^jdbc:", "")));
        command.addAll(List.of(arguments));
        Programs.run(command, folder);
    }

    /** With these set, PostgreSQL's clients reach this server and no other. */
    public Map<String, String> environment() {
        return Map.of(
                "PGHOST",
                "127.0.0.1",
                "PGPORT",
                Integer.toString(port),
                "PGUSER",
                "battleship",
                "PATH",
                binaries + File.pathSeparator + System.getenv("PATH"));
    }

    /** The address of a database with this name. */
    public String address(String name) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + name + "?user=battleship";
    }

    public void start() throws IOException {
        run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", "-h 127.0.0.1 -k '' -p " + port);
    }

    /** Stops it without a checkpoint, so that the next start recovers as after a crash. */
    public void crash() throws IOException {
        run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate");
    }

    @Override
    public void close() throws IOException {
        crash();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    /** PostgreSQL refuses to run as root. */
    private void run(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(ROOT ? List.of("runuser", "-u", "postgres", "--") : List.of());
        command.add(binaries.resolve(program).toString());
        command.addAll(List.of(arguments));
        Programs.run(command, folder);
    }
}
