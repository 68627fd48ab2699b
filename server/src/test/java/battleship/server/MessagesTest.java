package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.json.MessageJson;
import battleship.rules.words.Message;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A client can word for itself whatever the server says in English. */
@Timeout(120)
class MessagesTest {
    @RegisterExtension
    final Servers servers = new Servers();

    @TempDir
    Path folder;

    private Client client;

    @BeforeEach
    void start() throws IOException {
        client = servers.start(folder.resolve("games.db").toString());
    }

    @Test
    void aProblemHasItsKeyAndArgumentsBesideItsEnglish() {
        List<Client.Ticket> seats = client.battle("{'name':'{player}'}");
        JsonNode problem = client.fire(seats.get(1), 4, "A1").json();

        assertThat(problem.get("detail").asText()).isEqualTo("It is {player}'s turn.");
        assertThat(problem.get("key").asText()).isEqualTo("aim.out-of-turn");
        assertThat(problem.get("arguments"))
                .isEqualTo(Client.parse("{\"player\":{\"key\":\"verbatim\",\"arguments\":{\"text\":\"{player}\"}}}"));
    }

    @Test
    void everyKindOfProblemReadsBackAsItsMessage() {
        assertThat(List.of(
                        client.get("/api/games/none"),
                        client.get("/nowhere"),
                        client.post("/api/games", "{'clock':'soon'}"),
                        client.post("/api/games", "{'clock':-1}"),
                        client.post("/api/games", "{'rules':'chess'}"),
                        client.post("/api/games", "{'rules':{'turn':'salve'}}")))
                .map(answer -> MessageJson.ofProblem(answer.json()).key())
                .containsExactly(
                        "problem.no-such-game",
                        "problem.no-such-route",
                        "field.wrong-value",
                        "limit.clock",
                        "problem.no-such-preset",
                        "sentences");
    }

    @Test
    void aProblemOfAnotherReleaseIsReadInItsOwnEnglish() {
        assertThat(List.of("", ",\"key\":\"newer\"", ",\"key\":\"aim.repeat\"", ",\"key\":\"problem.internal\""))
                .map(key -> MessageJson.ofProblem(Client.parse("{\"detail\":\"No\\u001b.\"" + key + "}")))
                .containsOnly(Message.verbatim("No<U+001B>."));
    }

    @Test
    void onlyANameThatTheGameGaveComesWithAMessage() {
        Client.Ticket game = client.create("{'name':'Ada','players':['human','hard']}");
        JsonNode players = client.get(game, "").ok().get("players");

        assertThat(players.get(0).has("givenName")).isFalse();
        assertThat(players.at("/1/name").asText()).isEqualTo("Computer (hard)");
        assertThat(players.at("/1/givenName"))
                .isEqualTo(Client.parse("{\"key\":\"player.computer\",\"arguments\":{\"level\":\"hard\"}}"));
    }

    @Test
    void theCatalogueIsServedWithoutItsComments() {
        Client.Answer catalogue = client.get("/static/words/en.txt");

        assertThat(catalogue.type()).startsWith("text/plain").containsIgnoringCase("utf-8");
        assertThat(catalogue.body().lines())
                .contains("rule.ship = {count} × {ship} ({size})")
                .noneMatch(line -> line.startsWith("#"));
    }
}
