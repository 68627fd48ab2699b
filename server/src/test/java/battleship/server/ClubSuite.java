package battleship.server;

import battleship.server.admin.Admin;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test runs on SQLite, and on two PostgreSQL servers. On SQLite both clients speak to the one server. */
@ParameterizedClass
@ValueSource(strings = {"SQLite", "PostgreSQL"})
abstract class ClubSuite {

    @RegisterExtension
    final Servers servers = new Servers();

    @Parameter
    String kind;

    @TempDir
    Path folder;

    String database;
    Client one;
    Client other;

    @BeforeEach
    void startServers() throws IOException, SQLException {
        database = kind.equals("SQLite") ? folder.resolve("games.db").toString() : SharedPostgres.emptied();
        start();
    }

    void restart() throws IOException {
        servers.stopOldest();
        if (one != other) {
            servers.stopOldest();
        }
        start();
    }

    /** Two players with their fleets placed, each on a server of their own. */
    List<Client.Ticket> battle(Client.Member first, Client.Member second, String body) {
        Client.Ticket host = one.as(first).create(body);
        List<Client.Ticket> seats = List.of(host, other.as(second).join(host));
        seats.forEach(seat -> one.post(seat, "/fleet", Client.FLEET).ok());
        return seats;
    }

    /** A rated game that the second player resigns, once both have fired. */
    List<Client.Ticket> beat(Client.Member winner, Client.Member loser) {
        List<Client.Ticket> seats = battle(winner, loser, "{'rated':true}");
        fireOnceEach(seats);
        other.post(seats.get(1), "/resign", "").ok();
        return seats;
    }

    void fireOnceEach(List<Client.Ticket> seats) {
        one.fire(seats.get(0), 4, "A1").ok();
        other.fire(seats.get(1), 5, "J10").ok();
    }

    JsonNode rating(Client.Member player) {
        return one.get(player.path()).ok().at("/ratings/classic");
    }

    void pass(int seconds) throws InterruptedException {
        servers.time.pass(Duration.ofSeconds(seconds));
    }

    Admin admin() {
        return new Admin(database, servers.time::now);
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(kind.equals("SQLite") ? "jdbc:sqlite:" + database : database);
    }

    void execute(String sql) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Every value in every table. */
    String everythingStored() throws SQLException {
        StringBuilder all = new StringBuilder();
        try (Connection connection = connect();
                ResultSet tables = connection.getMetaData().getTables(null, null, "%", new String[] {"TABLE"})) {
            while (tables.next()) {
                try (Statement statement = connection.createStatement();
                        ResultSet rows = statement.executeQuery("SELECT * FROM " + tables.getString("TABLE_NAME"))) {
                    while (rows.next()) {
                        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                            all.append(rows.getString(column)).append(' ');
                        }
                    }
                }
            }
        }
        return all.toString();
    }

    static String idOf(Client.Ticket ticket) {
        return ticket.game().replaceFirst(".*/", "");
    }

    private void start() throws IOException {
        one = servers.start(database);
        other = kind.equals("SQLite") ? one : servers.start(database);
    }
}
