package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.input.BadInput;
import battleship.server.store.Database;
import battleship.testbed.Client;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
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
}
