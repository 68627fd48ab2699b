package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.server.admin.Admin;
import battleship.server.ratings.Rating;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RatingsTest extends ClubSuite {
    private Client.Member ada;
    private Client.Member bo;

    @BeforeEach
    void makePlayers() {
        ada = one.newPlayer("Ada");
        bo = other.newPlayer("Bo");
    }

    @Test
    void aResultCountsOnceHoweverOftenItIsSeen() throws Exception {
        List<Client.Ticket> seats = beat(ada, bo);
        assertThat(rating(ada).toString()).isEqualTo("{\"rating\":1662.31,\"deviation\":290.32,\"games\":1}");

        one.post(seats.get(1), "/resign", "").ok();
        pass(4);
        restart();
        execute("UPDATE games SET due_at = 1");
        pass(2);

        assertThat(rating(bo).toString()).isEqualTo("{\"rating\":1337.69,\"deviation\":290.32,\"games\":1}");
        assertThat(one.get(seats.get(0), "").ok().at("/players/0/ratingChange").asInt())
                .isEqualTo(162);
    }

    @Test
    void aResultIsCountedThoughItsServerDiedRightAfterTheLastMove() throws Exception {
        List<Client.Ticket> seats = battle(ada, bo, "{'rated':true}");
        fireOnceEach(seats);
        execute("ALTER TABLE ratings RENAME TO out_of_reach");
        one.post(seats.get(1), "/resign", "").ok();
        restart();
        execute("ALTER TABLE out_of_reach RENAME TO ratings");
        assertThat(rating(ada).isMissingNode()).isTrue();

        pass(4);

        assertThat(rating(ada).get("games").asInt()).isOne();
        assertThat(one.as(ada)
                        .get(ada.path() + "/history")
                        .ok()
                        .at("/opponents/0/wins")
                        .asInt())
                .isOne();
    }

    @Test
    void aGameOfWeaponsOutlivesItsServerAndIsRatedApart() throws Exception {
        String scan = "{'version':4,'weapon':'Sonar','cells':['I9']}";
        List<Client.Ticket> seats = battle(ada, bo, "{'rules':'arsenal','rated':true}");
        one.post(seats.get(0), "/shots", scan).ok();
        restart();

        assertThat(other.post(seats.get(0), "/shots", scan)
                        .ok()
                        .at("/players/0/weapons/Sonar")
                        .asInt())
                .isEqualTo(2);
        assertThat(one.post(seats.get(0), "/shots", scan.replace("Sonar", "Bomb"))
                        .status())
                .isEqualTo(409);
        assertThat(other.post(seats.get(1), "/shots", "{'version':5,'weapon':'Torpedo','cells':['J9']}")
                        .ok()
                        .get("shots")
                        .findValuesAsText("result"))
                .startsWith("clear", "miss")
                .endsWith("hit");
        one.post(seats.get(1), "/resign", "").ok();
        pass(4);

        assertThat(one.get(ada.path()).ok().get("ratings").fieldNames())
                .toIterable()
                .containsExactly("arsenal");
    }

    @Test
    void gamesThatEndAtOnceAllCount() {
        List<List<Client.Ticket>> games = Stream.generate(() -> battle(ada, bo, "{'rated':true}"))
                .limit(8)
                .toList();
        games.forEach(this::fireOnceEach);

        IntStream.range(0, games.size())
                .mapToObj(at -> CompletableFuture.runAsync(
                        () -> (at % 2 == 0 ? one : other)
                                .post(games.get(at).get(1), "/resign", "")
                                .ok(),
                        job -> new Thread(job).start()))
                .toList()
                .forEach(CompletableFuture::join);

        Rating winner = Rating.NEW;
        Rating loser = Rating.NEW;
        while (winner.games() < games.size()) {
            Rating next = winner.after(List.of(new Rating.Score(loser, 1)));
            loser = loser.after(List.of(new Rating.Score(winner, 0)));
            winner = next;
        }
        assertThat(rating(ada).get("rating").asDouble()).isCloseTo(winner.rating(), within(0.01));
        assertThat(rating(bo).get("games").asInt()).isEqualTo(8);
    }

    @Test
    void onlyARatedGameInWhichBothHaveFiredCountsAndSoDoesItsRematch() {
        List<Client.Ticket> casual = battle(ada, bo, "{}");
        fireOnceEach(casual);
        one.post(casual.get(1), "/resign", "").ok();
        List<Client.Ticket> brief = battle(ada, bo, "{'rated':true}");
        one.fire(brief.get(0), 4, "A1").ok();
        one.post(brief.get(1), "/resign", "").ok();
        assertThat(rating(ada).isMissingNode()).isTrue();

        List<Client.Ticket> again = List.of(
                Client.Ticket.of(one.as(bo)
                        .post(brief.get(1).asSpectator(), "/rematch", "")
                        .ok()),
                Client.Ticket.of(other.post(brief.get(0), "/rematch", "").ok()));
        again.forEach(seat -> one.post(seat, "/fleet", Client.FLEET).ok());
        fireOnceEach(again);
        one.post(again.get(0), "/resign", "").ok();

        assertThat(rating(ada).get("rating").asInt()).isEqualTo(1662);
    }

    @Test
    void whatCannotBeRatedIsRefused() {
        assertThat(one.post("/api/games", "{'rated':true}").status()).isEqualTo(401);
        assertThat(Stream.of(
                        "'rules':{'columns':8}",
                        "'players':['human','easy']",
                        "'rules':'solo-4'",
                        "'seas':'shared'",
                        "'players':['human','human','human']"))
                .map(option -> one.as(ada)
                        .post("/api/games", "{'rated':true," + option + "}")
                        .status())
                .containsOnly(422);
    }

    @Test
    void aLeaderboardLeavesOutTheUncertainAndTheBannedAndListsBotsApart() {
        Client.Member bot = Client.Member.of(
                one.post("/api/players", "{'name':'Hunter','bot':true}").ok());
        beat(bo, ada);
        while (rating(bot).path("deviation").asDouble(350) > Rating.CERTAIN
                || rating(ada).get("deviation").asDouble() > Rating.CERTAIN) {
            beat(ada, bot);
            beat(bot, ada);
        }

        JsonNode board = other.get("/api/leaderboards/classic").ok();
        assertThat(board.get("people").findValuesAsText("name")).containsExactly("Ada");
        assertThat(board.get("bots").findValuesAsText("name")).containsExactly("Hunter");
        assertThat(other.get("/api/leaderboards/salvo").ok().get("people")).isEmpty();
        assertThat(other.get("/api/leaderboards/chess").status()).isEqualTo(404);
        try (Admin admin = admin()) {
            admin.ban(ada.id());
        }
        assertThat(other.get("/api/leaderboards/classic").ok().get("people")).isEmpty();
    }
}
