package battleship.server;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PairingTest extends ClubSuite {
    private final List<Client.Live> sockets = new ArrayList<>();

    @AfterEach
    void hangUp() {
        sockets.forEach(Client.Live::close);
    }

    @Test
    void theNearestRatingIsTakenAndTheGameIsRated() throws Exception {
        Client.Ticket low = seek(one, rated("Low", 1300));
        Client.Ticket high = seek(other, rated("High", 1560));
        assertThat(high.game()).isNotEqualTo(low.game());

        Client.Ticket between = seek(one, rated("Between", 1440));

        assertThat(between.game()).isEqualTo(high.game());
        assertThat(one.get(between, "").ok().get("rated").asBoolean()).isTrue();
    }

    @Test
    void twoWhoAreFarApartMeetAfterAWaitAndKeepTheirTokens() throws Exception {
        Client.Ticket first = seek(one, rated("Low", 1300));
        pass(1);
        Client.Member high = rated("High", 1700);
        Client.Ticket second = seek(one, high);
        pass(7);
        assertThat(one.get(first, "").ok().get("phase").asText()).isEqualTo("waiting");

        pass(4);

        JsonNode left = sockets.get(1).await(view -> view.get("phase").asText().equals("over"));
        assertThat(left.get("pairedIn").asText()).isEqualTo(idOf(first));
        JsonNode game =
                other.get(new Client.Ticket(first.game(), second.token()), "").ok();
        assertThat(game.get("players").get(game.get("you").asInt()).get("name").asText())
                .isEqualTo("High");
        assertThat(game.get("rated").asBoolean()).isTrue();
        pass(3);
        assertThat(one.as(high).get(high.path() + "/games").ok().get("games")).hasSize(1);
    }

    @Test
    void aPlayerIsNeverTheirOwnOpponentAndPresetsAreApart() throws Exception {
        Client.Member ada = one.newPlayer("Ada");
        Client.Ticket first = seek(one, ada);

        assertThat(seek(other, ada)).isEqualTo(first);
        assertThat(one.as(one.newPlayer("Bo"))
                        .post("/api/pairings", "{'rules':'salvo'}")
                        .ok()
                        .get("id")
                        .asText())
                .isNotEqualTo(idOf(first));
        assertThat(one.as(ada).post("/api/pairings", "{'rules':'solo-4'}").status())
                .isEqualTo(422);
    }

    @Test
    void someoneWithNoKeyGetsTheRulesThatTheyAskFor() {
        Client.Ticket guest =
                Client.Ticket.of(one.post("/api/pairings", "{'rules':'salvo'}").ok());

        assertThat(one.get(guest, "").ok().at("/rules/name").asText()).isEqualTo("salvo");
        assertThat(one.post("/api/pairings", "{'rules':'solo-4'}").status()).isEqualTo(422);
    }

    @Test
    void someoneWithNoKeyMeetsAnyoneAtOnceUnrated() throws Exception {
        Client.Ticket champion = seek(one, rated("Champion", 2400));

        Client.Ticket guest = Client.Ticket.of(other.post("/api/pairings", "{}").ok());

        assertThat(guest.game()).isEqualTo(champion.game());
        assertThat(one.get(guest, "").ok().get("rated").asBoolean()).isFalse();
    }

    @Test
    void peopleMeetEachOtherBeforeTheyMeetABot() throws Exception {
        seek(
                one,
                Client.Member.of(
                        one.post("/api/players", "{'name':'Hunter','bot':true}").ok()));
        pass(6);
        Client.Ticket ada = seek(one, one.newPlayer("Ada"));
        pass(2);
        assertThat(seek(other, one.newPlayer("Bo")).game()).isEqualTo(ada.game());

        Client.Ticket cy = seek(other, one.newPlayer("Cy"));
        pass(7);

        assertThat(one.get(cy, "").ok().get("players").findValuesAsText("name"))
                .containsExactlyInAnyOrder("Cy", "Hunter (bot)");
    }

    @Test
    void aCrowdOfNewPlayersIsPairedOffAtOnce() {
        List<Client.Member> crowd = IntStream.range(0, 12)
                .mapToObj(number -> one.newPlayer("P" + number))
                .toList();

        List<CompletableFuture<String>> games = crowd.stream()
                .map(player -> CompletableFuture.supplyAsync(
                        () -> (crowd.indexOf(player) % 2 == 0 ? one : other)
                                .as(player)
                                .post("/api/pairings", "{}")
                                .ok()
                                .get("id")
                                .asText(),
                        job -> new Thread(job).start()))
                .toList();

        assertThat(games.stream()
                        .collect(groupingBy(CompletableFuture::join, counting()))
                        .values())
                .hasSize(6)
                .containsOnly(2L);
    }

    private Client.Member rated(String name, int rating) throws SQLException {
        Client.Member player = one.newPlayer(name);
        execute("INSERT INTO ratings VALUES ('" + player.id() + "', 'classic', 0, " + rating + ", 50, 0.06, 100)");
        return player;
    }

    private Client.Ticket seek(Client server, Client.Member player) throws InterruptedException {
        Client.Ticket ticket =
                Client.Ticket.of(server.as(player).post("/api/pairings", "{}").ok());
        sockets.add(server.listen(ticket));
        sockets.get(sockets.size() - 1).await(view -> true);
        return ticket;
    }
}
