package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ChatTest extends ClubSuite {
    @Test
    void linesReachTheOtherSeatInOrderAsTextAndSpectatorsGetOnlyReactions() throws Exception {
        List<Client.Ticket> seats = one.battle("{}");
        try (Client.Live bo = other.listen(seats.get(1), "?changes=true");
                Client.Live eve = other.listen(seats.get(1).asSpectator(), "?changes=true")) {
            one.post(seats.get(0), "/chat", "{'text':' <b>名前</b>; DROP TABLE chat '}")
                    .ok();
            one.post(seats.get(0), "/chat", "{'reaction':'ouch'}").ok();

            assertThat(bo.await(ChatTest::isChat).get("text").asText()).isEqualTo("<b>名前</b>; DROP TABLE chat");
            assertThat(bo.await(ChatTest::isChat).get("reaction").asText()).isEqualTo("ouch");
            assertThat(eve.await(ChatTest::isChat).get("number").asInt()).isEqualTo(2);
        }
        restart();
        try (Client.Live bo = other.listen(seats.get(1), "?changes=true&chat=1")) {
            assertThat(bo.await(ChatTest::isChat).get("number").asInt()).isEqualTo(2);
        }
        assertThat(one.get(seats.get(0).asSpectator(), "/chat").ok().get("lines"))
                .hasSize(1);
        assertThat(one.get(seats.get(0), "/chat?after=2").ok().get("lines")).isEmpty();
    }

    @Test
    @Timeout(120)
    void aClientThatFallsFarBehindMissesNothing() throws Exception {
        List<Client.Ticket> seats = one.battle("{}");
        // More than the network holds for a client that is not reading.
        execute(
                "WITH RECURSIVE lines (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM lines WHERE n < 2000) INSERT INTO chat SELECT id, n, 0, 1, '"
                        + "x".repeat(8000) + "', '' FROM games, lines");
        try (Client.Live bo = one.listenLater(seats.get(1), "?changes=true")) {
            while (!one.get("/metrics").body().matches("(?s).*battleship_live_unsent_bytes [6-9]\\d{4}.*")) {
                Thread.sleep(20);
            }
            one.fire(seats.get(0), 4, "A1").ok();
            one.fire(seats.get(1), 5, "B2").ok();

            bo.read();
            List<String> cells = new ArrayList<>();
            for (int line = 0; line < 2000 || cells.size() < 2; ) {
                JsonNode message = bo.await(any -> true);
                cells.addAll(message.path("shots").findValuesAsText("cell"));
                if (isChat(message)) {
                    assertThat(message.get("number").asInt()).isEqualTo(++line);
                }
            }
            assertThat(cells).containsExactly("A1", "B2");
        }
    }

    @Test
    void aLineThatIsSentAgainIsSaidOnce() {
        Client.Ticket ada = one.battle("{}").get(0);
        JsonNode said = one.with("Idempotency-Key", "k")
                .post(ada, "/chat", "{'text':'Hi'}")
                .ok();

        assertThat(other.with("Idempotency-Key", "k")
                        .post(ada, "/chat", "{'text':'Hi'}")
                        .ok())
                .isEqualTo(said);
        assertThat(other.with("Idempotency-Key", "k")
                        .post(ada, "/chat", "{'text':'Ho'}")
                        .status())
                .isEqualTo(422);
        assertThat(one.get(ada, "/chat").ok().get("lines")).hasSize(1);
    }

    @Test
    void strangersOnlyReactEvenInTheirRematch() {
        Client.Ticket listed = one.battle("{'public':true}").get(0);
        one.post(listed, "/resign", "").ok();
        Client.Ticket rematch =
                Client.Ticket.of(one.post(listed, "/rematch", "").ok());
        Client.Ticket paired = Client.Ticket.of(one.post("/api/pairings", "{}").ok());

        for (Client.Ticket seat : List.of(listed, rematch, paired)) {
            assertThat(other.post(seat, "/chat", "{'text':'Hi'}").status()).isEqualTo(403);
            assertThat(other.post(seat, "/chat", "{'reaction':'good-game'}").status())
                    .isEqualTo(200);
            assertThat(other.post(seat.asSpectator(), "/chat", "{'reaction':'good-game'}")
                            .status())
                    .isEqualTo(401);
        }
    }

    @Test
    void theLimitsAreNamed() throws Exception {
        List<Client.Ticket> seats = one.battle("{}");
        Client.Ticket ada = seats.get(0);
        assertThat(Stream.of("x".repeat(301), "\\u001b[2J", "a\\nb", "a\\u0000", "\\u202e", " ", "\\u3164"))
                .map(text -> one.post(ada, "/chat", "{'text':'" + text + "'}").status())
                .containsOnly(422);
        assertThat(one.post(ada, "/chat", "{'reaction':'rude'}").status()).isEqualTo(400);
        assertThat(IntStream.range(0, 40)
                        .map(line -> one.post(ada, "/chat", "{'text':'" + "😀".repeat(300) + "'}")
                                .status()))
                .startsWith(200, 200, 200, 200, 200, 200, 200, 200)
                .contains(429);

        execute(
                "WITH RECURSIVE lines (n) AS (SELECT CAST(MAX(number) + 1 AS INTEGER) FROM chat UNION ALL SELECT n + 1 FROM lines WHERE n < 250) INSERT INTO chat SELECT id, n, 1, 1, 'x', '' FROM games, lines");
        assertThat(one.post(seats.get(1), "/chat", "{'text':'Hi'}").body()).contains("all 200 messages");
    }

    @Test
    void publicBattlesAreListedToWatchWhileTheyAreLively() throws Exception {
        one.battle("{}");
        one.create("{'public':true}");
        Client.Ticket open = one.battle("{'public':true}").get(0);

        assertThat(other.get("/api/battles").ok().get("games").findValuesAsText("id"))
                .containsExactly(idOf(open));
        servers.time.skip(Duration.ofMinutes(11));
        assertThat(other.get("/api/battles").ok().get("games")).isEmpty();
    }

    private static boolean isChat(JsonNode message) {
        return message.path("type").asText().equals("chat");
    }
}
