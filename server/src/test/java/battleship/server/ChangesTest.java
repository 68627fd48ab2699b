package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.json.Json;
import battleship.formats.json.ViewJson;
import battleship.formats.json.ViewReader;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Typed messages with changes only add up to the view, wherever a client resumes from. */
class ChangesTest {
    @RegisterExtension
    final Servers servers = new Servers();

    private Client client;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        client = servers.start(folder.resolve("games.db").toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'turn':'one-shot'}",
                "'turn':'salvo'}",
                "'turn':'salvo','answers':'totals','letters':'АБВГ'},'seas':'shared'",
                "'turn':'again-after-hit'},'seas':'shared','anonymousHits':true",
                "'contest':'race'},'clock':60"
            })
    void theChangesAddUpToTheView(String options) throws Exception {
        Client.Ticket host = client.create(
                "{'players':['human','human','human'],'rules':{'columns':4,'rows':4,'ship':[{'name':'Tug','length':2,'count':2}],"
                        + options + "}");
        List<Client.Ticket> seats = List.of(host, client.join(host), client.join(host));
        Random random = new Random(options.hashCode());
        ObjectNode told = Json.object();
        Client.Live live = client.listen(host, "?changes=true");
        for (Client.Ticket seat : options.contains("race") ? List.<Client.Ticket>of() : seats) {
            client.post(seat, "/fleet", client.post(seat, "/random-fleet", "").body())
                    .ok();
        }
        JsonNode view = client.get(host, "").ok();
        while (!view.get("phase").asText().equals("over")) {
            fireAnywhere(seats.get(view.get("turn").asInt()), random);
            view = client.get(host, "").ok();
            if (random.nextInt(4) == 0) {
                live.close();
                live = client.listen(
                        host, "?changes=true&version=" + told.path("version").asInt());
            }
            if (random.nextBoolean() || view.get("phase").asText().equals("over")) {
                while (told.path("version").asInt() < view.get("version").asInt()) {
                    apply(live.await(message -> true), told);
                }
                assertThat(ViewJson.write(ViewReader.read(told))).isEqualTo(ViewJson.write(ViewReader.read(view)));
            }
        }
        assertThat(told.findValues("salt")).isEqualTo(view.findValues("salt")).isNotEmpty();
        live.close();
    }

    @Test
    void aShotIsOneShortMessageAndAReleasedClientStillGetsWholeViewsAndNoChat() throws Exception {
        List<Client.Ticket> seats = client.battle("{}");
        try (Client.Live typed = client.listen(seats.get(1), "?changes=true");
                Client.Live released = client.listen(seats.get(1))) {
            typed.await(message -> true);
            released.await(message -> true);
            client.post(seats.get(0), "/chat", "{'text':'Hi'}").ok();

            String answer = client.post(seats.get(0), "/shots?changes=true", "{'version':4,'cells':['A1']}")
                    .body();

            assertThat(answer.replace('"', '\''))
                    .isEqualTo(
                            "{'version':5,'type':'game','from':4,'turn':1,'order':[1,0],'shots':[{'seat':0,'target':1,'cell':'A1','result':'hit','move':5}]}");
            assertThat(typed.await(message -> message.has("version")).toString())
                    .isEqualTo(answer);
            assertThat(released.await(message -> true))
                    .isEqualTo(client.get(seats.get(1), "").ok());
            assertThat(client.post(seats.get(0), "/shots?changes=true", "{'version':4,'cells':['A1']}")
                            .body())
                    .isEqualTo(answer);
        }
    }

    @Test
    void aClientThatIsAheadOrTakesASeatIsToldEverything() throws Exception {
        Client.Ticket ada = client.battle("{}").get(0);
        try (Client.Live live = client.listen(ada.asSpectator(), "?changes=true&version=99")) {
            assertThat(live.await(message -> true).get("from").asInt(-1)).isZero();
            live.say(ada.token());
            assertThat(live.await(message -> message.at("/players/0").has("fleet"))
                            .get("from")
                            .asInt(-1))
                    .isZero();
        }
        assertThatThrownBy(() -> client.listen(ada, "?changes=true&version=-1"))
                .hasCauseInstanceOf(java.net.http.WebSocketHandshakeException.class);
    }

    private static void apply(JsonNode change, ObjectNode told) {
        assertThat(change.get("from").asInt()).isEqualTo(told.path("version").asInt());
        ArrayNode shots = told.withArrayProperty("shots").addAll((ArrayNode) change.get("shots"));
        told.<ObjectNode>setAll((ObjectNode) change).set("shots", shots);
    }

    private void fireAnywhere(Client.Ticket seat, Random random) {
        JsonNode own = client.get(seat, "").ok();
        JsonNode front = own.at("/fronts/0");
        List<String> open = new ArrayList<>(
                front.get("open").valueStream().map(JsonNode::toString).toList());
        Collections.shuffle(open, random);
        client.post(
                        seat,
                        "/shots",
                        "{'version':" + own.get("version") + ",'target':" + front.get("target") + ",'cells':"
                                + open.subList(0, front.get("shots").asInt()) + "}")
                .ok();
    }
}
