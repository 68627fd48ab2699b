package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.server.admin.Admin;
import battleship.testbed.Client;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AdminTest extends ClubSuite {
    private Client.Member ada;
    private Client.Member bo;
    private Admin admin;

    @BeforeEach
    void open() {
        ada = one.newPlayer("Rude");
        bo = one.newPlayer("Bo");
        admin = admin();
    }

    @AfterEach
    void close() {
        if (admin != null) {
            admin.close();
        }
    }

    @Test
    void aRemovedGameIsGoneFromEveryServerAndTable() throws Exception {
        List<Client.Ticket> seats = battle(ada, bo, "{}");
        one.post(seats.get(0), "/chat", "{'text':'Hello'}").ok();
        assertThat(admin.games(false, 9))
                .singleElement()
                .asString()
                .startsWith(idOf(seats.get(0)))
                .endsWith("battle  classic  link  \"Rude\" \"Bo\"");

        admin.removeGame("https://club.example/g/" + idOf(seats.get(0)));
        assertThat(one.fire(seats.get(0), 4, "A1").status()).isIn(401, 404);
        pass(1);

        assertThat(other.get(seats.get(1).asSpectator(), "").status()).isEqualTo(404);
        assertThat(everythingStored()).doesNotContain("Hello", "Carrier\",\"cells");
        assertThatThrownBy(() -> admin.removeGame(idOf(seats.get(0)))).hasMessageStartingWith("There is no game");
    }

    @Test
    void aNewNameReachesTheGamesThatAreBeingPlayed() throws Exception {
        List<Client.Ticket> seats = battle(ada, bo, "{}");
        assertThat(admin.players("uD", 9)).singleElement().asString().startsWith(ada.id());
        assertThat(admin.players("%", 9)).containsExactly("No players.");
        try (Client.Live live = other.listen(seats.get(1), "?changes=true")) {
            live.await(message -> true);
            admin.rename(ada.id(), "Bo");
            pass(1);
            live.await(change -> change.at("/players/0/name").asText().equals("Bo (2)"));
        }

        one.fire(seats.get(0), 4, "A1").ok();
        assertThat(everythingStored()).doesNotContain("Rude");
    }

    @Test
    void aBannedPlayerCanOnlyTakeTheirDataAndLeave() throws InterruptedException {
        List<Client.Ticket> seats = battle(ada, bo, "{}");
        admin.ban(ada.id());
        pass(1);

        assertThat(other.fire(seats.get(0), 4, "A1").status()).isEqualTo(403);
        assertThat(Stream.of(
                        "/api/games",
                        "/api/pairings",
                        "/api/tournaments",
                        seats.get(0).game() + "/seat",
                        seats.get(0).game() + "/chat",
                        ada.path() + "/name"))
                .map(route -> other.as(ada)
                        .post(route, "{'name':'X','reaction':'ouch'}")
                        .status())
                .containsOnly(403);
        assertThat(other.as(ada).get(ada.path() + "/data").ok().get("banned").asBoolean())
                .isTrue();

        admin.unban(ada.id());
        other.as(ada).fire(seats.get(0).asSpectator(), 4, "A1").ok();
    }

    @Test
    void aReportIsShownOnceWithItsChat() {
        List<Client.Ticket> seats = battle(ada, bo, "{}");
        one.post(seats.get(0), "/chat", "{'text':'Loser'}").ok();
        one.post(seats.get(1), "/report", "{'seat':0,'note':'First'}").ok();
        other.post(seats.get(1), "/report", "{'seat':0,'note':'Unkind'}").ok();
        assertThat(one.post(seats.get(1), "/report", "{'seat':1}").status()).isEqualTo(422);
        assertThat(one.post(seats.get(1).asSpectator(), "/report", "{'seat':0}").status())
                .isEqualTo(401);
        assertThat(one.post(ada.path() + "/report", "").status()).isEqualTo(401);

        assertThat(admin.reports(9))
                .hasSize(3)
                .endsWith("  Note: Unkind", "  \"Rude\": Loser")
                .first()
                .asString()
                .contains(ada.id(), idOf(seats.get(0)));
    }

    @Test
    void theRetentionRemovesOldFinishedGamesAndKeepsTheirRatings() throws Exception {
        Client.Ticket old = beat(ada, bo).get(0);
        pass(3);
        servers.time.skip(Duration.ofDays(3));
        Client.Ticket recent = beat(ada, bo).get(0);
        pass(3);
        one.get(old, "").ok();

        admin.setRetention(2);
        pass(61);

        assertThat(other.get(old, "").status()).isEqualTo(404);
        assertThat(one.as(ada).get(ada.path() + "/games").ok().get("games").findValuesAsText("id"))
                .containsExactly(idOf(recent));
        assertThat(rating(ada).get("games").asInt()).isEqualTo(2);
    }

    @Test
    void aReportKeepsItsGameAndItsChatPastTheRetention() throws Exception {
        List<Client.Ticket> seats = beat(ada, bo);
        one.post(seats.get(0), "/chat", "{'text':'Loser'}").ok();
        one.post(seats.get(1), "/report", "{'seat':0}").ok();
        pass(3);
        admin.setRetention(1);

        servers.time.skip(Duration.ofDays(2));
        pass(1);
        assertThat(admin.reports(9)).endsWith("  \"Rude\": Loser");

        execute("DELETE FROM reports");
        servers.time.skip(Duration.ofMinutes(1));
        pass(1);
        assertThat(other.get(seats.get(1), "").status()).isEqualTo(404);
    }

    @Test
    void removingAGameRemovesAGuestsNameFromReportsToo() throws Exception {
        Client.Ticket guest = one.create("{'name':'Adalberta'}");
        one.post(one.join(guest), "/report", "{'seat':0}").ok();

        admin.removeGame(idOf(guest));

        assertThat(everythingStored()).doesNotContain("Adalberta");
    }
}
