package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TeamsTest {
    @RegisterExtension
    final Servers servers = new Servers();

    private Client client;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        client = servers.start(folder.resolve("games.db").toString());
    }

    private List<Integer> fleetsShownTo(Client.Ticket viewer) {
        JsonNode players = client.get(viewer, "").ok().get("players");
        return IntStream.range(0, players.size())
                .filter(seat -> players.get(seat).has("fleet"))
                .boxed()
                .toList();
    }

    @Test
    void partnersSeeEachOthersFleetsAndWinTogether() throws InterruptedException {
        Client.Ticket host = client.create("{'players':['human','human','human','human'],'teams':2}");
        List<Client.Ticket> seats = List.of(host, client.join(host), client.join(host), client.join(host));
        try (Client.Live live = client.listen(host, "?changes=true")) {
            seats.forEach(seat -> client.post(seat, "/fleet", Client.FLEET).ok());

            JsonNode told = live.await(message -> message.path("phase").asText().equals("battle"));
            assertThat(told.get("players").valueStream().map(player -> player.has("fleet")))
                    .containsExactly(true, false, true, false);
        }
        assertThat(fleetsShownTo(seats.get(3))).containsExactly(1, 3);
        assertThat(fleetsShownTo(host.asSpectator())).isEmpty();
        int version = client.get(host, "").ok().get("version").asInt();
        assertThat(client.post(host, "/shots", "{'version':" + version + ",'target':2,'cells':['A1']}")
                        .status())
                .isEqualTo(422);

        List.of(0, 1, 3)
                .forEach(seat -> client.post(seats.get(seat), "/resign", "{}").ok());

        JsonNode end = client.get(host, "").ok();
        assertThat(end.get("winner").asInt()).isEqualTo(2);
        assertThat(end.get("winners")).hasToString("[0,2]");
    }

    @Test
    void teamsThatCannotBeFormedAreRefused() {
        Client.Answer answer = client.post("/api/games", "{'players':['human','easy','easy'],'teams':2}");

        assertThat(answer.status()).isEqualTo(422);
        assertThat(answer.body()).contains("Four players make 2 teams");
    }
}
