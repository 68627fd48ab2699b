package battleship.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.input.BadInput;
import battleship.server.database.Database;
import battleship.testbed.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteTest extends StorageSuite {
    @TempDir
    Path folder;

    @Override
    String newDatabase() {
        return folder.resolve("games.db").toString();
    }

    @Override
    AutoCloseable breakDown() throws SQLException {
        execute(
                "jdbc:sqlite:" + database,
                "CREATE TRIGGER refuse BEFORE INSERT ON moves BEGIN SELECT RAISE(ROLLBACK, 'full'); END");
        return () -> execute("jdbc:sqlite:" + database, "DROP TRIGGER refuse");
    }

    @Test
    void theFirstMoveAfterAFullDiskIsTaken() throws Exception {
        Client client = servers.start(database);
        Client.Ticket ada = client.battle("{}").get(0);
        try (AutoCloseable outage = breakDown()) {
            assertThat(client.fire(ada, 4, "A1").status()).isEqualTo(503);
        }

        assertThat(client.fire(ada, 4, "A1").status()).isEqualTo(200);
    }

    @Test
    void aSecondServerIsRefusedByAnyNameUntilTheFirstHasStopped() throws Exception {
        servers.start(database);
        String link = Files.createSymbolicLink(folder.resolve("link.db"), Path.of(database))
                .toString();

        assertThatThrownBy(() -> servers.start(link))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("Another server is using");
        servers.stopOldest();
        assertThat(servers.start(link).get("/healthz").status()).isEqualTo(200);
    }

    @Test
    void aDatabaseFromANewerReleaseIsLeftAlone() throws Exception {
        Database.open(database).close();
        execute(
                "jdbc:sqlite:" + database,
                "INSERT INTO flyway_schema_history (installed_rank, version, description, type, script, installed_by, execution_time, success) VALUES (99, '99', 'later', 'SQL', 'V99.sql', '', 1, 1)");

        assertThatThrownBy(() -> Database.open(database)).hasMessageContaining("newer Battleship");
    }

    @Test
    void itsFilesAreTheirOwnersAloneEvenIfTheyWereNot() throws Exception {
        Database.open(database).close();
        assertThat(rights()).containsOnly("rw-------");

        try (Connection keepingTheLog = DriverManager.getConnection("jdbc:sqlite:" + database);
                Statement statement = keepingTheLog.createStatement()) {
            statement.execute("INSERT INTO settings VALUES ('retention', 0)");
            for (Path file : files()) {
                Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-r--"));
            }
            servers.start(database).create("{}");

            assertThat(rights()).hasSize(4).containsOnly("rw-------");
        }
    }

    @Test
    void aFileThatIsNoDatabaseKeepsItsRights() throws Exception {
        Path notes = Files.writeString(Path.of(database), "Not a database, but some notes for everyone.");
        Files.setPosixFilePermissions(notes, PosixFilePermissions.fromString("rw-r--r--"));

        assertThatThrownBy(() -> Database.open(database)).isInstanceOf(BadInput.class);

        assertThat(rights()).contains("rw-r--r--");
    }

    @Test
    void aForgottenNameIsInNoFileOnceNothingIsReading() throws Exception {
        Client client = servers.start(database);
        Client.Member ada = client.newPlayer("Adalberta");
        client.post(client.as(ada).create("{}"), "/chat", "{'text':'I live in Elmhurst'}")
                .ok();
        try (Connection backup = DriverManager.getConnection("jdbc:sqlite:" + database);
                Statement statement = backup.createStatement()) {
            backup.setAutoCommit(false);
            statement.execute("SELECT * FROM players");

            assertThat(client.as(ada).delete(ada.path()).status()).isEqualTo(204);
            servers.time.pass(Duration.ofSeconds(2));
            assertThat(contents()).contains("Adalberta");
        }
        servers.time.pass(Duration.ofSeconds(1));

        assertThat(contents()).doesNotContain("Adalberta", "Elmhurst");
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private List<String> rights() throws IOException {
        List<String> rights = new ArrayList<>();
        for (Path file : files()) {
            rights.add(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
        }
        return rights;
    }

    private String contents() throws IOException {
        return Files.readString(Path.of(database), ISO_8859_1)
                + Files.readString(Path.of(database + "-wal"), ISO_8859_1);
    }
}
