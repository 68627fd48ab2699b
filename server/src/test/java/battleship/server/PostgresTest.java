package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.testbed.Client;
import battleship.testbed.Postgres;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PostgresTest extends StorageSuite {
    private static Optional<Postgres> postgres = Optional.empty();

    @BeforeAll
    static void launch() throws IOException {
        postgres = Postgres.launch();
        assumeTrue(postgres.isPresent(), "PostgreSQL is not installed");
    }

    @AfterAll
    static void shutDown() throws IOException {
        if (postgres.isPresent()) {
            postgres.get().close();
        }
    }

    @Override
    String newDatabase() throws IOException {
        return postgres.orElseThrow().newDatabase();
    }

    @Override
    AutoCloseable breakDown() throws IOException {
        postgres.orElseThrow().crash();
        return postgres.orElseThrow()::start;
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
    void aMoveThatWasNeverAnnouncedIsCaughtUp() throws Exception {
        Client client = servers.start(database);
        Client.Ticket bo = client.battle("{}").get(1);
        try (Client.Live live = client.listen(bo)) {
            execute(
                    database,
                    "INSERT INTO moves SELECT id, 5, '{\"move\":\"fire\",\"seat\":0,\"cells\":[\"A1\"]}', '', 1 FROM games");

            assertThat(live.await(view -> view.get("version").asInt() == 5).get("shots"))
                    .hasSize(1);
        }
    }
}
