package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class EnvironmentIT {
    private static final String DOLLARS = "@pa$$word${sys:user.name}${none:-x}";

    @TempDir
    Path folder;

    private ProcessBuilder with(String variable, String value, Object... arguments) {
        ProcessBuilder builder = new Launcher(folder).command(arguments);
        builder.environment().remove("BATTLESHIP_DB");
        builder.environment().put(variable, value);
        return builder;
    }

    private Run run(ProcessBuilder builder) throws Exception {
        return new Launcher(folder).run(builder, "");
    }

    @Test
    void variablesAndArgumentsAreTakenAsTheyAre() throws Exception {
        Process server = with("BATTLESHIP_DB", DOLLARS, "serve", "--port", 0).start();
        try {
            Launcher.readUntil(server.inputReader(UTF_8), "http://");
            run(with("BATTLESHIP_DB", DOLLARS, "backup", DOLLARS + "1")).ok();
        } finally {
            server.destroyForcibly().waitFor();
        }
        Files.writeString(folder.resolve(DOLLARS.substring(1) + "2"), "--version");
        run(with("BATTLESHIP_DB", "other", "backup", DOLLARS + "2", "--db=" + DOLLARS + "1"))
                .ok();

        assertThat(folder.toFile().list()).contains(DOLLARS, DOLLARS + "1", DOLLARS + "2");
        assertThat(run(with("BATTLESHIP_SEED", DOLLARS, "bot", "easy")).refused())
                .contains(DOLLARS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"serve --help", "backup --help", "backup copy.db", "serve --port x", "completion"})
    void thePasswordIsNeverShown(String arguments) throws Exception {
        Run run = run(with("BATTLESHIP_DB", "jdbc:postgresql:games?password=hunter2", (Object[]) arguments.split(" ")));

        assertThat(run.out() + run.err()).contains("battleship").doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"serve --port 0", "backup copy.db"})
    void anUnusableTemporaryFolderIsNamedWithTheWayOut(String arguments) throws Exception {
        Run run = run(with("JAVA_OPTS", "-Djava.io.tmpdir=missing", (Object[]) arguments.split(" ")));

        assertThat(run.status()).isEqualTo(1);
        // Later JDKs warn of the folder too.
        assertThat(run.err().lines().filter(line -> !line.startsWith("WARNING: java.io.tmpdir")))
                .containsExactly(
                        "battleship: SQLite cannot start from the temporary folder missing: No such file or folder."
                                + " Name another, as with JAVA_OPTS=-Djava.io.tmpdir=FOLDER.");
    }

    @Test
    void anUnknownHostIsNamedAsTheCause() throws Exception {
        ProcessBuilder join = new Launcher(folder).command("join", "http://nowhere.invalid/g/id");
        // With a hosts file, Java asks no name server.
        join.environment().put("JAVA_OPTS", "-Djdk.net.hosts.file=" + Files.createFile(folder.resolve("hosts")));

        Run run = run(join);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(1).contains("Cannot find the host of http://nowhere.invalid");
    }
}
