package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlayersTest extends ClubSuite {
    @Test
    void aKeyStandsForTheSeatOnAnyServerAndIsNeverStored() throws Exception {
        Client.Member ada = one.newPlayer("Ada");
        Client.Ticket seat = one.as(ada).create("{}");
        Client.Ticket game = seat.asSpectator();
        Client.Member eve = other.newPlayer("Eve");

        assertThat(other.as(ada)
                        .post(game, "/fleet", Client.FLEET)
                        .ok()
                        .at("/players/0/name")
                        .asText())
                .isEqualTo("Ada");
        try (Client.Live live = other.as(ada).listen(game)) {
            assertThat(live.await(view -> true).at("/players/0/fleet")).hasSize(5);
        }
        assertThat(other.as(eve).get(game, "").ok().at("/players/0").has("fleet"))
                .isFalse();
        assertThat(other.as(eve).post(game, "/resign", "").status()).isEqualTo(401);
        assertThat(other.with("Player-Key", "guess").get(game, "").status()).isEqualTo(401);
        assertThat(one.get(new Client.Ticket(one.as(ada).create("{}").game(), seat.token()), "")
                        .status())
                .isEqualTo(401);
        assertThat(everythingStored()).contains("Ada").doesNotContain(ada.key(), seat.token());
    }

    @Test
    void openingYourOwnInvitationGivesYourOwnSeat() {
        Client.Member ada = one.newPlayer("Ada");
        Client.Ticket seat = one.as(ada).create("{}");

        assertThat(other.as(ada).join(seat)).isEqualTo(seat);
        assertThat(Client.Ticket.of(
                        other.as(ada).post(seat.asSpectator(), "/seat", "").ok()))
                .isEqualTo(seat);
        assertThat(one.get(seat, "").ok().get("phase").asText()).isEqualTo("waiting");
        assertThat(one.as(one.newPlayer("Eve"))
                        .post(seat.asSpectator(), "/seat", "")
                        .status())
                .isEqualTo(409);
    }

    @Test
    void aLostAnswerMakesNoSecondPlayerAndLosesNoKey() {
        JsonNode made =
                one.postWithKey("/api/players", "{'name':'Ada'}", "first").ok();
        Client.Member ada = Client.Member.of(made);
        assertThat(other.postWithKey("/api/players", "{'name':'Ada'}", "first").ok())
                .isEqualTo(made);
        assertThat(other.postWithKey("/api/players", "{'name':'Bo'}", "first").status())
                .isEqualTo(422);

        JsonNode replaced =
                one.as(ada).postWithKey(ada.path() + "/key", "", "second").ok();
        assertThat(other.as(ada).postWithKey(ada.path() + "/key", "", "second").ok())
                .isEqualTo(replaced);
        assertThat(other.as(ada).postWithKey(ada.path() + "/key", "", "third").status())
                .isEqualTo(401);
    }

    @Test
    void anotherPlayerWithTheSameIdempotencyKeyGetsNoSeatOfMine() {
        one.as(one.newPlayer("Ada")).postWithKey("/api/games", "{}", "same").ok();

        assertThat(one.as(one.newPlayer("Eve"))
                        .postWithKey("/api/games", "{}", "same")
                        .status())
                .isEqualTo(422);
        assertThat(one.postWithKey("/api/games", "{}", "same").status()).isEqualTo(422);
    }

    @Test
    void aNewKeyEndsTheOldOneAndItsTokens() {
        Client.Member old = one.newPlayer("Ada");
        Client.Ticket seat = one.as(old).create("{}");
        other.get(seat, "").ok();
        assertThat(one.with("Player-Key", "guess").post(old.path() + "/key", "").status())
                .isEqualTo(401);
        other.get(seat, "").ok();

        Client.Member ada =
                Client.Member.of(one.as(old).post(old.path() + "/key", "").ok());

        assertThat(other.get(seat, "").status()).isEqualTo(401);
        assertThat(other.as(old).get("/api/me").status()).isEqualTo(401);
        Client.Ticket again = Client.Ticket.of(
                other.as(ada).post(seat.asSpectator(), "/seat", "").ok());
        assertThat(one.get(again, "").ok().get("you").asInt(-1)).isZero();
    }

    @Test
    void onlyTheirOwnKeyOpensAPlayersPrivateRoutes() {
        Client.Member ada = one.newPlayer("Ada");
        for (Client stranger : List.of(other, other.as(one.newPlayer("Eve")), other.with("Player-Key", "guess"))) {
            Stream<Client.Answer> answers = Stream.concat(
                    Stream.of("/games", "/history", "/data", "/qr?origin=http://a")
                            .map(route -> stranger.get(ada.path() + route)),
                    Stream.of(
                            stranger.post(ada.path() + "/name", "{'name':'X'}"),
                            stranger.post(ada.path() + "/key", ""),
                            stranger.delete(ada.path())));
            assertThat(answers.map(Client.Answer::status)).containsOnly(401);
        }
        assertThat(other.as(ada).get("/api/me").ok())
                .isEqualTo(other.get(ada.path()).ok());
    }

    @Test
    void seatsThatWereTakenWithNoKeyAreAdoptedOnceAndUnrated() {
        Client.Member ada = one.newPlayer("Ada");
        Client.Member bo = one.newPlayer("Bo");
        Client.Ticket host = one.as(ada).create("{'rated':true}");
        List<Client.Ticket> seats = List.of(host, one.join(host));
        seats.forEach(seat -> one.post(seat, "/fleet", Client.FLEET).ok());
        fireOnceEach(seats);
        assertThat(one.post(host, "/resign", "").ok().get("rated").asBoolean()).isFalse();

        assertThat(other.as(ada).post(seats.get(1), "/seat", "").status()).isEqualTo(409);
        other.as(bo).post(seats.get(1), "/seat", "").ok();
        one.as(bo).post(seats.get(1), "/seat", "").ok();
        assertThat(one.as(one.newPlayer("Eve")).post(seats.get(1), "/seat", "").status())
                .isEqualTo(409);

        assertThat(one.as(bo)
                        .get(bo.path() + "/games")
                        .ok()
                        .at("/games/0/outcome")
                        .asText())
                .isEqualTo("win");
        assertThat(one.as(ada)
                        .get(ada.path() + "/history")
                        .ok()
                        .get("opponents")
                        .toString())
                .isEqualTo("[{\"id\":\"" + bo.id() + "\",\"name\":\"Bo\",\"wins\":0,\"losses\":1,\"draws\":0}]");
        assertThat(rating(bo).isMissingNode()).isTrue();
    }

    @Test
    void aForgottenPlayersGamesStayWholeWithoutTheName() throws Exception {
        Client.Member ada = one.newPlayer("Adalberta");
        Client.Member bo = one.newPlayer("Bo");
        List<Client.Ticket> seats = beat(ada, bo);
        one.post(seats.get(0), "/chat", "{'text':'I live in Elmhurst'}").ok();
        one.post(seats.get(0), "/rematch", "").ok();
        other.post(seats.get(1), "/report", "{'seat':0}").ok();
        JsonNode before = other.get(seats.get(1), "").ok();

        try (Client.Live live = other.listen(seats.get(1))) {
            assertThat(one.as(ada).delete(ada.path()).status()).isEqualTo(204);
            assertThat(one.get(seats.get(1), "").body()).doesNotContain("Adalberta");
            pass(2);
            live.await(view -> view.at("/players/0/name").asText().equals("Player 1"));
        }

        JsonNode after = other.get(seats.get(1), "").ok();
        for (String part :
                List.of("/shots", "/winner", "/players/0/fleet", "/players/0/commitment2", "/players/1/ratingChange")) {
            assertThat(after.requiredAt(part)).isEqualTo(before.requiredAt(part));
        }
        assertThat(other.get(seats.get(1), "/record").body()).contains("Bo").doesNotContain("Adalberta");
        assertThat(other.get(seats.get(1), "/chat").ok().get("lines")).isEmpty();
        assertThat(everythingStored()).doesNotContain("Adalberta", "Elmhurst", ada.id());
        assertThat(other.as(ada).delete(ada.path()).status()).isEqualTo(404);
        assertThat(other.as(ada).post("/api/games", "{}").status()).isEqualTo(401);
        assertThat(rating(bo).get("games").asInt()).isOne();
    }

    @Test
    void theDownloadHasEveryGameOnceAndNoOtherFleet() {
        Client.Member ada = one.newPlayer("Ada");
        Client.Member bo = one.newPlayer("Bo");
        Set<String> games = new HashSet<>(Set.of(idOf(beat(ada, bo).get(0))));
        String unfinished = idOf(battle(ada, bo, "{}").get(0));
        games.add(unfinished);
        while (games.size() < 35) {
            games.add(idOf(one.as(ada).create("{}")));
        }

        JsonNode first = other.as(ada).get(ada.path() + "/data").ok();
        JsonNode second = other.as(ada)
                .get(ada.path() + "/data?after=" + first.get("next").asText())
                .ok();

        List<JsonNode> all = Stream.of(first, second)
                .flatMap(page -> page.get("games").valueStream())
                .toList();
        assertThat(all).map(game -> game.get("id").asText()).containsExactlyInAnyOrderElementsOf(games);
        assertThat(all).filteredOn(game -> game.has("record")).hasSize(1);
        assertThat(all)
                .filteredOn(game -> game.get("id").asText().equals(unfinished))
                .singleElement()
                .matches(game -> game.at("/view/players/0").has("fleet")
                        && !game.at("/view/players/1").has("fleet"));
        assertThat(second.has("next")).isFalse();
        assertThat(one.as(ada).get(ada.path() + "/games?after=1").status()).isEqualTo(400);
    }

    @Test
    void skillAndLuckAreThoseOfTheReview() throws Exception {
        Client.Member ada = one.newPlayer("Ada");
        Client.Ticket solo = one.as(ada).create("{'rules':'solo-4'}");
        one.fire(solo, 2, "A0").ok();
        one.post(solo, "/resign", "").ok();
        JsonNode card = one.get(solo, "/review").ok().at("/players/0");

        JsonNode history;
        do {
            history = other.as(ada).get(ada.path() + "/history").ok();
            Thread.sleep(20);
        } while (history.get("toReview").asInt() > 0);

        assertThat(history.at("/reviewed/0/skill").asDouble())
                .isEqualTo(card.get("expected").asDouble() / card.get("onOffer").asDouble())
                .isLessThan(1);
        assertThat(history.at("/reviewed/0/luck").asDouble())
                .isEqualTo(card.get("hits").asInt() - card.get("expected").asDouble());
    }
}
