package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.game.Phase;
import battleship.server.store.Database;
import battleship.server.store.Standing;
import battleship.server.store.Store;
import battleship.server.store.StoredGame;
import battleship.server.store.StoredMove;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What must hold on every database. */
@Timeout(120)
abstract class StorageSuite {
    @RegisterExtension
    final Servers servers = new Servers();

    String database;

    abstract String newDatabase() throws IOException;

    /** Makes writes fail until the result is closed. */
    abstract AutoCloseable breakDown() throws Exception;

    @BeforeEach
    void createDatabase() throws IOException {
        database = newDatabase();
    }

    private static StoredGame game(String id, long time) {
        return new StoredGame(id, "{\"名\":1}", 30, StoredGame.Access.LINK, Optional.of("before"), time);
    }

    private static StoredMove move(int version, long time) {
        return new StoredMove(version, "'); DROP TABLE moves; --", "secret", time);
    }

    private static Standing standing(Phase phase) {
        return new Standing(phase, OptionalLong.empty());
    }

    @Test
    void aVersionIsWrittenOnceHoweverManyTry() {
        try (Database opened = Database.open(database);
                Store store = new Store(opened)) {
            assertThat(store.create(game("g", 1), List.of(move(1, 1)), standing(Phase.BATTLE)))
                    .isTrue();
            assertThat(store.create(game("g", 2), List.of(move(1, 2), move(2, 2)), standing(Phase.OVER)))
                    .isFalse();

            List<CompletableFuture<Boolean>> tries = IntStream.range(0, 20)
                    .mapToObj(rival -> CompletableFuture.supplyAsync(
                            () -> store.append("g", move(2, 5), Optional.empty()), job -> new Thread(job).start()))
                    .toList();

            assertThat(tries.stream().map(CompletableFuture::join)).containsOnlyOnce(true);
            assertThat(store.game("g")).contains(game("g", 1));
            assertThat(store.movesAfter("g", 0)).containsExactly(move(1, 1), move(2, 5));
            assertThat(store.append("none", move(1, 1), Optional.empty())).isFalse();
        }
    }

    @Test
    void retentionRemovesOnlyUnfinishedGamesWithNoRecentMove() {
        try (Database opened = Database.open(database);
                Store store = new Store(opened)) {
            store.create(game("idle", 1), List.of(move(1, 1)), standing(Phase.BATTLE));
            store.create(game("slow", 1), List.of(move(1, 1), move(2, 200)), standing(Phase.BATTLE));
            store.create(game("done", 1), List.of(move(1, 1)), standing(Phase.OVER));

            assertThat(store.removeIdleSince(100)).containsExactly("idle");
            assertThat(store.movesAfter("idle", 0)).isEmpty();
            assertThat(store.game("done")).isPresent();
        }
    }

    @Test
    void aRestartKeepsSeatsMovesAndCommitmentsAndStoresNoToken() throws Exception {
        Client before = servers.start(database);
        Client.Ticket ada = before.battle("{'name':'名前'}").get(0);
        JsonNode view = before.fire(ada, 4, "A1").ok();
        servers.stopOldest();

        assertThat(servers.start(database).get(ada, "").ok()).isEqualTo(view);
        try (Database opened = Database.open(database);
                Store store = new Store(opened)) {
            assertThat(store.movesAfter(view.get("id").asText(), 0).toString())
                    .contains("名前")
                    .doesNotContain(ada.token());
        }
    }

    @Test
    void aClockOutlivesItsServerAndRunsOutOnce() throws Exception {
        Client.Ticket ada = servers.start(database).battle("{'clock':2}").get(0);
        servers.stopOldest();

        try (Client.Live live = servers.start(database).listen(ada)) {
            JsonNode end = live.await(view -> view.get("phase").asText().equals("over"));

            assertThat(end.at("/players/0/out/reason").asText()).isEqualTo("timed-out");
            assertThat(List.of(end.get("version").asInt(), end.get("winner").asInt()))
                    .containsExactly(5, 1);
        }
    }

    @Test
    void aComputersTurnThatNoServerTookIsFoundInTheStore() throws Exception {
        Client first = servers.start(database);
        Client.Ticket ada = first.create("{'players':['human','hard']}");
        String id = first.post(ada, "/fleet", Client.FLEET).ok().get("id").asText();
        servers.stopOldest();
        try (Database opened = Database.open(database);
                Store store = new Store(opened)) {
            store.append(
                    id,
                    new StoredMove(
                            4, "{\"move\":\"fire\",\"seat\":0,\"cells\":[\"A1\"]}", "", System.currentTimeMillis()),
                    Optional.of(new Standing(Phase.BATTLE, OptionalLong.of(1))));
        }

        try (Client.Live live = servers.start(database).listen(ada)) {
            assertThat(live.await(view -> view.get("version").asInt() == 5).get("shots"))
                    .hasSize(2);
        }
    }

    @Test
    void whileTheDatabaseTakesNoWriteAMoveGetsA503AndThenServiceResumes() throws Exception {
        Client client = servers.start(database);
        Client.Ticket ada = client.battle("{}").get(0);

        try (AutoCloseable outage = breakDown()) {
            assertThat(client.fire(ada, 4, "A1").status()).isEqualTo(503);
        }

        Client.Answer again = Stream.generate(() -> client.fire(ada, 4, "B2"))
                .filter(answer -> answer.status() != 503)
                .findFirst()
                .orElseThrow();
        assertThat(again.ok().findValuesAsText("cell")).containsExactly("B2");
    }

    void execute(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
