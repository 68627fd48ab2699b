package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.server.admin.Admin;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TournamentsTest extends ClubSuite {
    private final List<Client.Member> players = new ArrayList<>();
    private Client.Member organiser;
    private String path;

    @BeforeEach
    void makeOne() {
        organiser = one.newPlayer("Teacher");
        path = "/api/tournaments/"
                + one.as(organiser)
                        .postWithKey("/api/tournaments", "{'name':'Cup','rounds':3,'pause':2}", "k")
                        .ok()
                        .get("id")
                        .asText();
    }

    @Test
    void onlyTheOrganiserStartsItAndEachRequestCountsOnce() throws Exception {
        assertThat(path)
                .endsWith(other.as(organiser)
                        .postWithKey("/api/tournaments", "{'name':'Cup','rounds':3,'pause':2}", "k")
                        .ok()
                        .get("id")
                        .asText());
        assertThat(other.as(organiser)
                        .postWithKey("/api/tournaments", "{'name':'Vase'}", "k")
                        .status())
                .isEqualTo(422);
        enter(2);
        other.as(players.get(0)).post(path + "/enter", "").ok();
        assertThat(one.as(organiser).post(path + "/start", "").body()).contains("at least 3");
        enter(1);
        for (String route : List.of("/start", "/finish", "/withdraw")) {
            assertThat(other.as(players.get(0))
                            .post(path + route, "{'player':'" + players.get(1).id() + "'}")
                            .status())
                    .isEqualTo(403);
            assertThat(other.post(path + route, "").status()).isEqualTo(401);
        }

        start();
        start();

        assertThat(one.get(path).ok().get("round").asInt()).isOne();
        assertThat(results()).containsExactlyInAnyOrder("playing", "playing", "bye");
    }

    @Test
    void whatIsNoTournamentIsRefused() {
        assertThat(Stream.of(
                        "'clock':0",
                        "'rounds':13",
                        "'pause':-1",
                        "'rules':'solo-4'",
                        "'rules':{'columns':8},'rated':true"))
                .map(option -> one.as(organiser)
                        .post("/api/tournaments", "{'name':'Cup'," + option + "}")
                        .status())
                .containsOnly(422);
        assertThat(one.post("/api/tournaments", "{'name':'Cup'}").status()).isEqualTo(401);
        assertThat(one.get("/api/tournaments/none").status()).isEqualTo(404);
    }

    @Test
    void fourEntrantsAllMeetAcrossARestartAndTheSocketsTellOfEachRound() throws Exception {
        enter(4);
        start();
        for (int round = 1; round <= 3; round++) {
            int next = round + 1;
            try (Client.Live projector = other.listen(new Client.Ticket(path, ""));
                    Client.Live own = other.as(players.get(0)).listen(gameOf(0), "?changes=true")) {
                projector.await(standings -> true);
                own.await(view -> true);
                playTheRound();
                pass(6);
                Predicate<JsonNode> isNext =
                        standings -> standings.path("round").asInt() == next
                                || standings.path("state").asText().equals("over");
                projector.await(isNext);
                assertThat(own.await(isNext).get("entrants").findValuesAsText("id"))
                        .contains(players.get(0).id());
            }
            restart();
        }

        JsonNode end = one.get(path).ok();
        assertThat(end.get("entrants").findValuesAsText("name")).containsExactly("P0", "P1", "P2", "P3");
        assertThat(end.get("entrants").findValues("points"))
                .map(JsonNode::asInt)
                .containsExactly(3, 2, 1, 0);
        assertThat(one.get(path + "/games").ok().get("games")).hasSize(6);
        assertThat(rating(players.get(0)).get("games").asInt()).isEqualTo(3);
        assertThat(one.as(one.newPlayer("Late")).post(path + "/enter", "").status())
                .isEqualTo(409);
    }

    @Test
    void whoeverDoesNotComeLosesAndIsWithdrawnButCanComeBack() throws Exception {
        enter(4);
        start();
        one.as(players.get(0)).get(gameOf(0), "").ok();
        pass(110);
        assertThat(results()).containsOnly("playing");

        pass(11);

        assertThat(results()).containsExactly("win", "absent", "absent", "absent");
        assertThat(one.get(path).ok().get("entrants").findValuesAsText("withdrawn"))
                .containsExactly("false", "true", "true", "true");
        one.as(players.get(1)).post(path + "/enter", "").ok();
        pass(4);
        assertThat(gameOf(1)).isEqualTo(gameOf(0));
    }

    @Test
    void withdrawingLosesTheGameAndALateEntrantStartsFromNothing() throws Exception {
        enter(4);
        start();
        Client.Ticket left = gameOf(3);
        other.as(players.get(3)).post(path + "/withdraw", "").ok();
        enter(1);
        pass(2);
        assertThat(line(line(3).get("opponent").asInt() - 1).get("points").asInt())
                .isOne();
        assertThat(one.get(left, "").ok().get("phase").asText()).isEqualTo("over");

        playTheRound();
        pass(6);

        assertThat(line(4).get("results").toString()).isEqualTo("[\"missed\",\"playing\"]");
        assertThat(line(3).at("/results/1").asText()).isEqualTo("missed");
    }

    @Test
    void theOrganiserCanTakeSomeoneOutAndEndItEarlyAndARemovedGameIsADraw() throws Exception {
        enter(5);
        one.as(organiser)
                .post(path + "/withdraw", "{'player':'" + players.get(4).id() + "'}")
                .ok();
        assertThat(other.as(players.get(4)).post(path + "/enter", "").status()).isEqualTo(403);
        start();
        one.as(organiser).post(path + "/finish", "").ok();
        try (Admin admin = admin()) {
            admin.removeGame(gameOf(0).game());
        }
        pass(3);
        playTheRound();
        one.as(players.get(0)).delete(players.get(0).path());
        pass(2);

        JsonNode end = other.get(path).ok();
        assertThat(end.get("state").asText()).isEqualTo("over");
        assertThat(results()).containsExactly("win", "draw", "draw", "loss");
        assertThat(end.get("entrants").findValuesAsText("rank")).containsExactly("1", "2", "2", "4");
        assertThat(end.toString()).doesNotContain("P0");
    }

    @Test
    void itHolds256AndPairsThemAllForAnyRules() throws Exception {
        path = "/api/tournaments/"
                + one.as(organiser)
                        .post("/api/tournaments", "{'name':'Open','rules':{'contest':'race'}}")
                        .ok()
                        .get("id")
                        .asText();
        enter(256);
        assertThat(one.as(organiser).post(path + "/enter", "").status()).isEqualTo(409);

        start();

        assertThat(one.get(path).ok().get("rounds").asInt()).isEqualTo(8);
        assertThat(results()).hasSize(256).containsOnly("playing");
        assertThat(other.as(players.get(255))
                        .get(gameOf(255), "")
                        .ok()
                        .get("phase")
                        .asText())
                .isEqualTo("battle");
    }

    @Test
    void aGameThatIsLostByLeavingSaysHow() throws Exception {
        enter(4);
        start();
        int removed = line(0).get("opponent").asInt() == 2 ? 2 : 1;
        List<Client.Ticket> games = List.of(gameOf(0), gameOf(removed));

        one.as(players.get(0)).post(path + "/withdraw", "").ok();
        one.as(organiser)
                .post(path + "/withdraw", "{'player':'" + players.get(removed).id() + "'}")
                .ok();
        pass(2);

        assertThat(games)
                .map(game -> other.get(game, "").ok().findValuesAsText("withdrawal"))
                .containsExactly(List.of("withdrawn"), List.of("removed"));
        assertThat(List.of(line(0), line(removed)))
                .map(line -> line.get("removed").asBoolean())
                .containsExactly(false, true);
    }

    @Test
    void theRetentionCountsFromItsEndAndKeepsItsGamesAsLong() throws Exception {
        enter(3);
        try (Admin admin = admin()) {
            admin.setRetention(2);
        }
        start();
        String game =
                "/api/games/" + one.get(path + "/games").ok().at("/games/0/id").asText();
        playTheRound();
        pass(1);
        servers.time.skip(Duration.ofDays(3));
        one.as(organiser).post(path + "/finish", "").ok();

        for (int day = 0; day < 2; day++) {
            pass(1);
            assertThat(List.of(other.get(path).status(), other.get(game).status()))
                    .containsOnly(200);
            servers.time.skip(Duration.ofHours(25));
        }
        pass(1);
        assertThat(List.of(other.get(path).status(), other.get(game).status())).containsOnly(404);
    }

    @Test
    void oneThatIsOpenEndsWhenItsOrganiserIsForgottenOrBanned() {
        enter(1);
        String second = one.as(players.get(0))
                .post("/api/tournaments", "{'name':'Vase'}")
                .ok()
                .get("id")
                .asText();

        one.as(organiser).delete(organiser.path());
        try (Admin admin = admin()) {
            admin.ban(players.get(0).id());
        }

        assertThat(Stream.of(path, "/api/tournaments/" + second))
                .map(link -> other.get(link).ok().get("state").asText())
                .containsOnly("over");
    }

    private void enter(int count) {
        for (int entrant = 0; entrant < count; entrant++) {
            players.add(one.newPlayer("P" + players.size()));
            (entrant % 2 == 0 ? one : other)
                    .as(players.get(players.size() - 1))
                    .post(path + "/enter", "")
                    .ok();
        }
    }

    private void start() throws InterruptedException {
        other.as(organiser).post(path + "/start", "").ok();
        pass(1);
    }

    private JsonNode line(int player) {
        return one.get(path)
                .ok()
                .get("entrants")
                .valueStream()
                .filter(line -> line.get("number").asInt() == player + 1)
                .findFirst()
                .orElseThrow();
    }

    private Client.Ticket gameOf(int player) {
        return new Client.Ticket("/api/games/" + line(player).get("game").asText(), "");
    }

    /** Of the first round, by rank. */
    private List<String> results() {
        return other.get(path)
                .ok()
                .get("entrants")
                .valueStream()
                .map(line -> line.at("/results/0").asText())
                .toList();
    }

    /** Whoever entered first wins. */
    private void playTheRound() {
        for (JsonNode game : one.get(path + "/games").ok().get("games")) {
            if (game.at("/results/0").asText().equals("playing")) {
                Client.Ticket link =
                        new Client.Ticket("/api/games/" + game.get("id").asText(), "");
                List<Integer> numbers =
                        game.get("entrants").valueStream().map(JsonNode::asInt).toList();
                List<Client.Ticket> seats = numbers.stream()
                        .map(number -> Client.Ticket.of(one.as(players.get(number - 1))
                                .post(link, "/seat", "")
                                .ok()))
                        .toList();
                seats.forEach(seat -> other.post(seat, "/fleet", Client.FLEET).ok());
                fireOnceEach(seats);
                one.post(seats.get(numbers.indexOf(Collections.max(numbers))), "/resign", "")
                        .ok();
            }
        }
    }
}
