package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.testbed.Client;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ClubSettingsTest {
    @RegisterExtension
    final Servers servers = new Servers();

    @TempDir
    Path folder;

    private Client start(Club club) throws IOException {
        return servers.start(folder.resolve("games.db").toString(), club);
    }

    @Test
    void aPasswordGuardsEveryRouteButThoseThatAskForIt() throws Exception {
        Client stranger = start(new Club("Harbour", "", "", "sésame 1+%", true, true));
        Client member = stranger.with("Server-Password", "s%C3%A9same%201+%");
        Client.Ticket ada = member.create("{}");

        Set<String> open = new HashSet<>();
        stranger.get("/api/openapi.json").ok().get("paths").forEachEntry((path, methods) -> {
            String address = path.replace("{id}", "x");
            if (!path.endsWith("/live")
                    && (methods.has("get") ? stranger.get(address) : stranger.post(address, "{}")).status() != 403) {
                open.add(path);
            }
        });
        assertThat(open).containsExactlyInAnyOrder("/api/server", "/api/password", "/api/openapi.json", "/healthz");
        assertThatThrownBy(() -> stranger.listen(ada))
                .hasCauseInstanceOf(java.net.http.WebSocketHandshakeException.class);
        member.listen(ada).close();
        assertThat(stranger.get("/api/server").ok().at("/club/needsPassword").asBoolean())
                .isTrue();
        assertThat(member.get("/api/server").body())
                .contains("\"needsPassword\":false")
                .doesNotContain("same 1");
        assertThat(stranger.get("/").status()).isEqualTo(200);
    }

    @Test
    void guessingIsSoonStoppedAndRightPasswordsNever() throws Exception {
        Client client = start(new Club("", "", "", "sesame", true, true));

        assertThat(IntStream.range(0, 150)
                        .map(again -> client.post("/api/password", "{'password':'sesame'}")
                                .status()))
                .containsOnly(200);
        assertThat(IntStream.range(0, 150)
                        .map(guess -> client.post("/api/password", "{'password':'guess" + guess + "'}")
                                .status()))
                .startsWith(403)
                .contains(429);
    }

    @Test
    void aRepeatOfOneWrongPasswordCostsNothingAndNeverWaits() throws Exception {
        Client client = start(new Club("", "", "", "sesame", true, true));
        Client stale = client.with("Server-Password", "last-year");

        assertThat(IntStream.range(0, 150).map(again -> stale.get("/api/games").status()))
                .containsOnly(403);
        client.with("Server-Password", "sesame").get("/api/games").ok();
        assertThat(IntStream.range(0, 150)
                        .map(guess -> client.with("Server-Password", "guess" + guess)
                                .get("/api/games")
                                .status()))
                .contains(429);
        assertThat(stale.get("/api/games").status()).isEqualTo(403);
    }

    @Test
    void theLobbyAndTheChatCanBeSwitchedOff() throws Exception {
        start(Club.OPEN).create("{'public':true}");
        servers.stopOldest();
        Client client = start(new Club("", "", "", "", false, false));
        Client.Ticket ada = client.battle("{}").get(0);

        assertThat(client.get("/api/games").ok().get("games")).isEmpty();
        assertThat(List.of(
                        client.post("/api/games", "{'public':true}"),
                        client.post("/api/pairings", "{}"),
                        client.post(ada, "/chat", "{'text':'Hi'}")))
                .map(Client.Answer::status)
                .containsOnly(403);
        client.post(ada, "/chat", "{'reaction':'thanks'}").ok();
    }

    @Test
    void oneAddressCannotMakePlayersOrTournamentsWithoutEnd() throws Exception {
        Client client = start(Club.OPEN);
        Client organiser = client.as(client.newPlayer("Ada"));

        assertThat(IntStream.range(0, 25)
                        .map(again -> organiser
                                .post("/api/tournaments", "{'name':'Cup'}")
                                .status()))
                .startsWith(201)
                .contains(429);
        assertThat(IntStream.range(0, 1000)
                        .filter(again -> client.post("/api/players", "{}").status() == 429)
                        .findFirst()
                        .orElseThrow())
                .isGreaterThanOrEqualTo(299);
    }
}
