package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PostgresTest extends StorageSuite {

    @Override
    String newDatabase() throws IOException {
        return SharedPostgres.get().newDatabase();
    }

    @Override
    AutoCloseable breakDown() throws IOException {
        SharedPostgres.get().crash();
        return SharedPostgres.get()::start;
    }

    @Test
    @Tag("long")
    @Override
    void whileTheDatabaseTakesNoWriteAMoveGetsA503AndThenServiceResumes() throws Exception {
        // It waits for PostgreSQL to recover from a crash. On SQLite the same test is quick.
        super.whileTheDatabaseTakesNoWriteAMoveGetsA503AndThenServiceResumes();
    }

    @Test
    void ofTwoShotsAtOnceOnTwoServersExactlyOneCounts() throws Exception {
        Client one = servers.start(database);
        Client other = servers.start(database);
        for (int round = 0; round < 20; round++) {
            Client.Ticket ada = one.battle("{}").get(0);
            other.get(ada, "").ok();

            CompletableFuture<Client.Answer> first = CompletableFuture.supplyAsync(() -> one.fire(ada, 4, "A1"));
            Client.Answer second = other.fire(ada, 4, "B2");

            assertThat(List.of(first.join().status(), second.status())).containsExactlyInAnyOrder(200, 409);
            assertThat(one.get(ada, "").ok().get("shots"))
                    .hasSize(1)
                    .isEqualTo(other.get(ada, "").ok().get("shots"));
        }
    }

    @Test
    void movesPresenceAndRematchesReachAnotherServersWatchers() throws Exception {
        Client one = servers.start(database);
        Client other = servers.start(database);
        List<Client.Ticket> seats = one.battle("{}");
        try (Client.Live bo = other.listen(seats.get(1))) {
            try (Client.Live ada = one.listen(seats.get(0))) {
                bo.await(view -> view.at("/players/0/connected").asBoolean());
                ada.await(view -> view.at("/players/1/connected").asBoolean());
            }
            bo.await(view -> !view.at("/players/0/connected").asBoolean());
            one.post(seats.get(0), "/resign", "").ok();
            JsonNode rematch = one.post(seats.get(0), "/rematch", "").ok();

            assertThat(bo.await(view -> view.has("rematch")).get("rematch")).isEqualTo(rematch.get("id"));
        }
    }

    @Test
    void aLockThatAFrozenServerHoldsStopsOnlyItsOwnGame() throws Exception {
        Client client = servers.start(database);
        Client.Ticket stuck = client.battle("{}").get(0);
        try (Connection frozen = DriverManager.getConnection(database);
                Statement statement = frozen.createStatement()) {
            frozen.setAutoCommit(false);
            statement.execute("INSERT INTO moves SELECT id, 5, '{}', '', 1 FROM games");
            CompletableFuture<Client.Answer> waiting = CompletableFuture.supplyAsync(() -> client.fire(stuck, 4, "A1"));
            for (int game = 0; game < 10; game++) {
                client.fire(client.battle("{}").get(0), 4, "A1").ok();
                assertThat(client.get("/healthz").status()).isEqualTo(200);
            }
            assertThat(waiting.join().status()).isEqualTo(503);
        }

        assertThat(client.fire(stuck, 4, "A1").ok().get("shots")).hasSize(1);
    }

    @Test
    void aJoinThatGetsA503AndCommitsLateLosesNoSeat() throws Exception {
        Client client = servers.start(database);
        String game = client.create("{}").game();
        execute(
                database,
                "CREATE FUNCTION slowly() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(5.5); RETURN NULL; END'");
        execute(
                database,
                "CREATE CONSTRAINT TRIGGER slow AFTER INSERT ON receipts INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION slowly()");

        assertThat(servers.bare().postWithKey(game + "/join", "secret", "{}").status())
                .isEqualTo(503);
        Client.Ticket bo = Client.Ticket.of(
                servers.bare().postWithKey(game + "/join", "secret", "{}").ok());
        assertThat(client.get(bo, "").ok().get("you").asInt()).isEqualTo(1);
    }

    @Test
    void aClockRunsOnWhileAnyServerIsUpAndStartsWhenPlayersArriveAtDifferentOnes() throws Exception {
        Client one = servers.start(database);
        Client other = servers.start(database);
        Client.Ticket ada = one.create("{'clock':8}");
        one.post(ada, "/fleet", Client.FLEET).ok();
        other.post(other.join(ada), "/fleet", Client.FLEET).ok();
        one.get(ada, "").ok();
        servers.stopOldest();
        servers.time.pass(Duration.ofSeconds(5));

        assertThat(servers.start(database)
                        .get(ada, "")
                        .ok()
                        .at("/clock/millisLeft")
                        .asInt())
                .isEqualTo(3000);
        servers.time.pass(Duration.ofSeconds(4));
        assertThat(other.get(ada, "").ok().get("winner").asInt()).isEqualTo(1);
    }

    @Test
    void aMoveThatWasNeverAnnouncedIsCaughtUp() throws Exception {
        Client client = servers.start(database);
        Client.Ticket bo = client.battle("{}").get(1);
        try (Client.Live live = client.listen(bo)) {
            live.await(view -> true);
            execute(
                    database,
                    "INSERT INTO moves SELECT id, 5, '{\"move\":\"fire\",\"seat\":0,\"cells\":[\"A1\"]}', '', 1 FROM games");
            servers.time.pass(Duration.ofSeconds(2));

            assertThat(live.await(view -> view.get("version").asInt() == 5).get("shots"))
                    .hasSize(1);
        }
    }
}
