package battleship.app.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import battleship.app.Commands;
import battleship.arena.SavedRun;
import battleship.coach.progress.Progress;
import battleship.coach.progress.ProgressLog;
import battleship.rules.daily.Daily;
import battleship.rules.daily.DailyLog;
import battleship.terminal.Io;
import battleship.terminal.Warnings;
import battleship.terminal.saved.CoachFile;
import battleship.terminal.saved.DailyLogFile;
import battleship.terminal.saved.GameNotes;
import battleship.terminal.saved.SavedGames;
import battleship.testbed.Client;
import battleship.testbed.ServerProcess;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the releases' terminals stored, with a server's settings and a roster. StorageIT has the browser's. */
class DevicesIT {
    @TempDir
    Path folder;

    @Tag("long")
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

    @ParameterizedTest
    @ValueSource(strings = {"1.1.0", "1.2.0"})
    void aRosterPlays(String release) throws IOException {
        copy(release);

        assertThat(terminal("", "arena", "hunt", "--roster", folder.resolve("roster.txt"), "--games", 2))
                .contains("Ada Lovelace", "The teacher");
    }

    @Test
    void theThirdReleasesSeatWithWeaponsAndItsBrowsersCookiesAreUsed() throws IOException {
        copy("1.2.0");
        try (ServerProcess server = new ServerProcess(
                Release.CHECKOUT, "--config", folder.resolve("server.toml").toString())) {
            String cookies = Client.parse(Files.readString(folder.resolve("browser.json")))
                    .get("cookies")
                    .propertyStream()
                    .map(cookie -> cookie.getKey() + "=" + cookie.getValue().asText())
                    .collect(joining("; "));
            // One holds the password and the other the player. Both are sealed for the address that the server had.
            Client browser = new Client(server.address())
                    .with("Cookie", cookies)
                    .with("X-Forwarded-Host", URI.create(linkThen()).getAuthority());
            String link = linkAt(server);

            assertThat(browser.post("/api/remembered", "").ok().get("name").asText())
                    .isEqualTo("Bo");
            assertThat(browser.get(link.replaceFirst(".*/g/", "/api/games/")).status())
                    .isEqualTo(200);
            assertThat(terminal("", "player", server.address())).contains("Ada");
            assertThat(terminal("resign\nyes\n", "join", link))
                    .contains("Submarine: Torpedo ×1, Sonar ×3", "Fair play checked");
        }
    }

    @Test
    void theThirdReleasesGamesGoOnWithTheirWeaponsAndNotes() throws IOException {
        copy("1.2.0");
        Path data = moveRecords();
        Path arsenal = data.resolve("games/2026-12-31-223701-7997ff.jsonl");

        assertThat(terminal("sonar E5\n", "play", "--resume", arsenal))
                .contains("Torpedo ×1, Sonar ×2", "Torpedo ×1, Sonar ×1");
        assertThat(notes(arsenal).hadHints()).isTrue();
        assertThat(terminal("", "play", "--resume", data.resolve("games/2026-12-31-223657-2a91c0.jsonl")))
                .containsPattern(" 1 +1- .*\\R.* 2 +· +1x ");
        assertThat(notes(data.resolve("lesson.jsonl")).accuracy()).hasValue(52);
        // Only results.txt knows of a game whose record is gone, and only its note of one that was saved elsewhere.
        Files.delete(data.resolve("games/2026-12-31-223654-6900bf.jsonl"));
        assertThat(terminal("", "games"))
                .contains("Lost · classic · Ada, Computer (easy)", "Against medium: won 0, lost 1", "17 shots");
        assertThat(new SavedGames(data).latestUnfinished()).hasValue(arsenal);
        DailyLog log = new DailyLogFile(data, new Warnings(Io.system())).read();
        assertThat(log.streak(new Daily(LocalDate.of(2027, 1, 1)))).isOne();
    }

    @Test
    void theThirdReleasesCoachRemembers() throws IOException {
        copy("1.2.0");
        ProgressLog log = CoachFile.open(folder.resolve("terminal"), warning -> fail(warning.english()));
        Progress progress = log.now();

        assertThat(log.trouble()).isEmpty();
        assertThat(progress.rating.points()).isEqualTo(720);
        assertThat(progress.puzzles).containsOnlyKeys("72867407", "29f5d738");
        assertThat(progress.dailies).isEqualTo(Map.of("2026-12-31", false));
        assertThat(progress.studied).hasSize(2);
        assertThat(progress.mistakes()).singleElement().satisfies(mistake -> {
            assertThat(mistake.shots()).hasSize(7);
            assertThat(mistake.missedOn()).isEqualTo("2026-12-31");
        });
        assertThat(terminal("", "coach")).contains("Finished: 1 of 7");
        assertThat(terminal("favourite\n", "play")).contains("Favourite fleets: 1.");
    }

    /** The contest is serialized. Before changing a class in it, give the class the serialVersionUID that it has now. */
    @Test
    void theThirdReleasesHuntAndInterruptedContestOpen() throws IOException {
        copy("1.2.0");
        SavedRun contest = SavedRun.read(folder.resolve("terminal/contests/277c19228f11c78782720b2c-7"));

        assertThat(contest.seed()).isEqualTo(7);
        assertThat(contest.parts().cardinality()).isEqualTo(2);
        assertThat(contest.totals().games()).isEqualTo(200);
        assertThat(Client.parse(terminal("", "replay", folder.resolve("terminal/hunts/game-3-medium.jsonl"), "--json"))
                        .get("shots"))
                .hasSize(59);
    }

    private GameNotes notes(Path record) {
        return GameNotes.of(folder.resolve("terminal"), record, warning -> fail(warning.english()));
    }

    /** Notes name a record by its whole path, so they are rewritten for the folder that the records are now in. */
    private Path moveRecords() throws IOException {
        Path data = folder.resolve("terminal");
        try (Stream<Path> files = Files.walk(data)) {
            for (Path record :
                    files.filter(file -> file.toString().endsWith(".jsonl")).toList()) {
                String then = "/home/ada/battleship/" + data.relativize(record);
                for (String kind : List.of("notes", "unfinished", "finished")) {
                    Path note = data.resolve(kind).resolve(noteName(then));
                    if (Files.exists(note)) {
                        Files.writeString(note, Files.readString(note).replace(then, record.toString()));
                        Files.move(note, note.resolveSibling(noteName(record.toString())));
                    }
                }
            }
        }
        return data;
    }

    private static String noteName(String record) {
        return UUID.nameUUIDFromBytes(record.getBytes(UTF_8)).toString();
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
        String then = linkThen();
        String home = then.replaceFirst("/g/.*", "");
        String now = then.replace(home, server.address());
        try (Stream<Path> files = Files.list(folder.resolve("terminal/online"))) {
            for (Path file : files.toList()) {
                String name = file.getFileName()
                        .toString()
                        .replace(hash(then), hash(now))
                        .replace(hash(home), hash(server.address()))
                        .replace(hash(home + "\n"), hash(server.address() + "\n"));
                assertThat(file).isNotEqualTo(Files.move(file, file.resolveSibling(name)));
            }
        }
        return now;
    }

    private String linkThen() throws IOException {
        return Files.readString(folder.resolve("link.txt")).strip();
    }

    private static String hash(String text) {
        return Release.sha256(text.getBytes(UTF_8)).substring(0, 24);
    }
}
