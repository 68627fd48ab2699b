package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ClockTest {
    @RegisterExtension
    final Servers servers = new Servers();

    @TempDir
    Path folder;

    private Client client;

    @BeforeEach
    void start() throws IOException {
        client = servers.start(folder.resolve("games.db").toString(), Duration.ofDays(1), Duration.ofSeconds(90));
    }

    private JsonNode after(int seconds, Client.Ticket game) throws InterruptedException {
        servers.time.pass(Duration.ofSeconds(seconds));
        return client.get(game.asSpectator(), "").ok();
    }

    @Test
    void theClockWaitsForAHostWhoIsOffSendingTheLink() throws Exception {
        Client.Ticket host = client.create("{'clock':5}");
        client.post(host, "/fleet", Client.FLEET).ok();
        assertThat(after(0, host).get("clock").toString()).isEqualTo("{\"seconds\":5,\"placingSeconds\":60}");
        client.post(client.join(host), "/fleet", Client.FLEET).ok();
        client.get(host, "?away=true").ok();

        assertThat(after(20, host).at("/clock/waitingFor").toString()).isEqualTo("[0]");
        assertThat(client.get(host, "").ok().at("/clock/millisLeft").asInt()).isEqualTo(5000);
        assertThat(after(4, host).get("phase").asText()).isEqualTo("battle");
        assertThat(after(2, host).at("/players/0/out/reason").asText()).isEqualTo("timed-out");
    }

    @Test
    void aConnectionStartsTheClockUnlessItsPlayerIsAway() throws Exception {
        Client.Ticket host = client.create("{'clock':5}");
        try (Client.Live tab = client.listen(host)) {
            tab.await(view -> true);
            tab.say("{\"away\":true}");
            tab.await(view -> true);
            client.join(host);
            assertThat(after(1, host).get("clock").has("millisLeft")).isFalse();

            tab.say("{\"away\":false}");
            assertThat(tab.await(view -> view.get("clock").has("millisLeft"))
                            .at("/clock/millisLeft")
                            .asInt())
                    .isEqualTo(60_000);
        }
    }

    @Test
    void aHostWhoNeverComesBackCanBeClaimedFrom() throws Exception {
        Client.Ticket friend = client.join(client.create("{'clock':5}"));
        client.post(friend, "/fleet", Client.FLEET).ok();

        assertThat(after(90, friend).get("phase").asText()).isEqualTo("placing");
        assertThat(client.post(friend, "/claim", "").ok().get("winner").asInt()).isEqualTo(1);
    }

    @Test
    void onlyAPlayerWhoIsKeptWaitingIsToldTheWaitForAClaim() throws Exception {
        var seats = client.battle("{}");
        long whole = client.get(seats.get(1), "/claim").ok().get("millisLeft").asLong();
        after(30, seats.get(1));

        assertThat(client.get(seats.get(1), "/claim").ok().get("millisLeft").asLong())
                .isEqualTo(whole - 30_000);
        assertThat(client.get(seats.get(0), "/claim").body()).contains("claim.not-waiting");
        assertThat(after(100, seats.get(1)).get("phase").asText()).isEqualTo("battle");
        assertThat(client.get(seats.get(1), "/claim").ok().get("millisLeft").asLong())
                .isZero();
    }

    @Test
    void nobodyWinsWhenNobodyPlacesInTime() throws Exception {
        Client.Ticket host = client.create("{'clock':5}");
        try (Client.Live tab = client.listen(host)) {
            tab.await(view -> true);
            client.join(host);
            tab.await(view -> view.get("clock").has("millisLeft"));
        }

        assertThat(after(59, host).get("phase").asText()).isEqualTo("placing");
        assertThat(after(2, host).get("phase").asText()).isEqualTo("over");
        assertThat(after(0, host).get("winner").isNull()).isTrue();
    }

    @Test
    void nobodyIsChargedWhileTheServerIsFrozen() throws Exception {
        Client.Ticket ada = client.battle("{'clock':10}").get(0);
        servers.time.pass(Duration.ofSeconds(4));
        servers.time.skip(Duration.ofHours(1));

        assertThat(client.get(ada, "").ok().at("/clock/millisLeft").asInt()).isEqualTo(6000);
        assertThat(after(5, ada).at("/clock/millisLeft").asInt()).isEqualTo(1000);
        assertThat(after(2, ada).get("phase").asText()).isEqualTo("over");
    }

    @Test
    void anOutageBringsNeitherAClaimNorTheEndOfRetentionNearer() throws Exception {
        Client.Ticket bo = client.battle("{}").get(1);
        servers.time.pass(Duration.ZERO);
        servers.stopOldest();
        servers.time.skip(Duration.ofDays(100));
        start();

        assertThat(after(1, bo).get("phase").asText()).isEqualTo("battle");
        assertThat(client.post(bo, "/claim", "").body()).contains("in 2 minutes");
    }
}
