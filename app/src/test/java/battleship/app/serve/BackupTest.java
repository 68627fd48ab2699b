package battleship.app.serve;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Launcher;
import battleship.app.Run;
import battleship.app.Servers;
import battleship.server.Server;
import battleship.testbed.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class BackupTest {
    private static final Path RELEASED = Launcher.CHECKOUT.resolve("app/src/test/resources/released/1.0.0/sqlite.db");

    @TempDir
    Path folder;

    private Run backup(Object copy, Object database) {
        return Run.of(folder, "", "backup", copy, "--db", database);
    }

    @Test
    void aCopyMadeUnderWritesHasEveryGameAcknowledgedBeforeIt() throws Exception {
        Path database = folder.resolve("it's live?.db");
        Path copy = folder.resolve("it's a #copy?%20.db");
        List<List<Client.Ticket>> games = new CopyOnWriteArrayList<>();
        List<List<Client.Ticket>> before;
        try (Server server = Servers.start(database)) {
            Client client = new Client(server.address());
            AtomicBoolean done = new AtomicBoolean();
            CompletableFuture<Void> writing = CompletableFuture.runAsync(() -> {
                while (!done.get()) {
                    games.add(client.battle("{}"));
                }
            });
            while (games.size() < 10 && !writing.isDone()) {
                Thread.sleep(5);
            }
            before = List.copyOf(games);
            Run run = backup(copy, database);
            done.set(true);
            writing.join();
            assertThat(run.ok()).contains(copy.toString());
        }

        assertThat(Files.getPosixFilePermissions(copy)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        try (Server restored = Servers.start(copy)) {
            Client client = new Client(restored.address());
            assertThat(before)
                    .isNotEmpty()
                    .allMatch(seats -> client.fire(seats.get(0), 4, "A1").status() == 200);
        }
    }

    @Test
    void anOlderReleasesDatabaseIsLeftAsItIs() throws IOException {
        Path database = Files.copy(RELEASED, folder.resolve("server.db"));

        backup(folder.resolve("copy.db"), database).ok();

        assertThat(database).hasSameBinaryContentAs(RELEASED);
        assertThat(folder.resolve("copy.db")).isNotEmptyFile();
    }

    @Test
    void nothingIsOverwritten() throws IOException {
        Path database = Files.copy(RELEASED, folder.resolve("server.db"));
        Path empty = Files.createFile(folder.resolve("empty"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("nowhere"));

        for (Path copy : List.of(database, empty, link, folder)) {
            assertThat(backup(copy, database).refused()).contains("already exists");
        }
        assertThat(backup(folder.resolve("missing/copy.db"), database).refused())
                .contains("No such file or folder");
        assertThat(database).hasSameBinaryContentAs(RELEASED);
        assertThat(empty).isEmptyFile();
    }

    @Test
    void whatIsNoDatabaseOfOursIsNamedAndLeavesNoFile() throws IOException {
        Path copy = folder.resolve("copy.db");
        Path empty = Files.createFile(folder.resolve("empty"));
        Path text = Files.writeString(folder.resolve("text"), "Not a database.\n".repeat(99));

        assertThat(backup(copy, folder.resolve("missing.db")).refused()).contains("no database at", "missing.db");
        for (Path database : List.of(empty, text, folder)) {
            assertThat(backup(copy, database).refused()).contains(database + " is not a Battleship database");
        }
        assertThat(backup(copy, "jdbc:postgresql:games?password=hunter2").refused())
                .contains("pg_dump")
                .doesNotContain("hunter2");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("empty", "text");
    }

    @Test
    void aDamagedDatabaseLeavesNoCopy() throws IOException {
        byte[] bytes = Files.readAllBytes(RELEASED);
        Arrays.fill(bytes, bytes.length / 2, bytes.length, (byte) 7);

        Run run = backup(folder.resolve("copy.db"), Files.write(folder.resolve("server.db"), bytes));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("malformed").hasLineCount(1);
        assertThat(folder.toFile().list()).allMatch(name -> name.startsWith("server.db"));
    }
}
