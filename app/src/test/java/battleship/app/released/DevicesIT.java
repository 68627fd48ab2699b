package battleship.app.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Commands;
import battleship.rules.daily.Daily;
import battleship.rules.daily.DailyLog;
import battleship.terminal.Io;
import battleship.terminal.Warnings;
import battleship.terminal.saved.DailyLogFile;
import battleship.testbed.Client;
import battleship.testbed.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the releases' terminals stored, with a server's settings and a roster. StorageIT has the browser's. */
class DevicesIT {
    @TempDir
    Path folder;

    @Test
    void theFirstReleasesSeatIsTakenAgain() throws IOException {
        copy("1.0.0");
        try (ServerProcess server = new ServerProcess(
                Release.CHECKOUT, "--db", folder.resolve("server.db").toString(), "--keep-days", "36500")) {
            assertThat(terminal("resign\nyes\n", "join", linkAt(server))).contains("D4", "Ada resigned");
        }
    }

    @Test
    void theSecondReleasesSettingsKeyPasswordSeatAndNotesAreUsed() throws IOException {
        copy("1.1.0");
        try (ServerProcess server = new ServerProcess(
                Release.CHECKOUT, "--config", folder.resolve("server.toml").toString())) {
            String link = linkAt(server);

            assertThat(new Client(server.address()).get("/api/server").body())
                    .contains("Hafenklub ⚓", "\"needsPassword\":true", "\"chat\":false");
            assertThat(terminal("", "player", server.address())).contains("Ada");
            // Without its notes the check could not know that Ada's shots were her own.
            assertThat(terminal("resign\nyes\n", "join", link)).contains("Fair play checked");
        }
    }

    @Test
    void theSecondReleasesGamesAndDailyLogOpen() throws IOException {
        copy("1.1.0");

        assertThat(terminal("", "games")).contains("polish").containsPattern("easy\\D+0\\D+1");
        DailyLog log = new DailyLogFile(folder.resolve("terminal"), new Warnings(Io.system())).read();
        assertThat(log.streak(new Daily(LocalDate.of(2027, 1, 1)))).isOne();
    }

    @Test
    void theSecondReleasesRosterPlays() throws IOException {
        copy("1.1.0");

        assertThat(terminal("", "arena", "hunt", "--roster", folder.resolve("roster.txt"), "--games", 2))
                .contains("Ada Lovelace", "The teacher");
    }

    private String terminal(String typed, Object... arguments) {
        return Commands.output(folder.resolve("terminal"), typed, arguments);
    }

    private void copy(String release) throws IOException {
        Path devices = Release.FOLDERS.resolve(release).resolve("devices");
        try (Stream<Path> all = Files.walk(devices)) {
            for (Path file : all.skip(1).toList()) {
                Files.copy(file, folder.resolve(devices.relativize(file)));
            }
        }
    }

    /** The terminal names its files for a server's address, so they are renamed for this one's port. */
    private String linkAt(ServerProcess server) throws IOException {
        String then = Files.readString(folder.resolve("link.txt")).strip();
        String home = then.replaceFirst("/g/.*", "");
        String now = then.replace(home, server.address());
        try (Stream<Path> files = Files.list(folder.resolve("terminal/online"))) {
            for (Path file : files.toList()) {
                String name = file.getFileName()
                        .toString()
                        .replace(hash(then), hash(now))
                        .replace(hash(home + "\n"), hash(server.address() + "\n"));
                assertThat(file).isNotEqualTo(Files.move(file, file.resolveSibling(name)));
            }
        }
        return now;
    }

    private static String hash(String text) {
        return Release.sha256(text.getBytes(UTF_8)).substring(0, 24);
    }
}
