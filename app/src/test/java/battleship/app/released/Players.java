package battleship.app.released;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.server.Club;
import battleship.server.Server;
import battleship.server.Settings;
import battleship.testbed.Client;
import battleship.testbed.Client.Ticket;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The people in one game, who play it over HTTP. */
record Players(Client client, List<Ticket> seats) {
    Players(Client client, Ticket first) {
        this(client, new ArrayList<>(List.of(first)));
    }

    /** A wait can be claimed at once. */
    static Server serve(String database) throws IOException {
        return Server.start(new Settings(
                "127.0.0.1", 0, database, Duration.ofDays(90), Duration.ofMillis(1), false, false, Club.OPEN));
    }

    /** A ship as in a commitment. */
    static String line(JsonNode ship) {
        return ship.get("cells")
                .valueStream()
                .map(JsonNode::asText)
                .collect(joining(" ", ship.get("name").asText() + " ", ""));
    }

    Ticket spectator() {
        return seats.get(0).asSpectator();
    }

    JsonNode view() {
        return client.get(spectator(), "").ok();
    }

    Players post(int person, String route) {
        client.post(seats.get(person), route, "{}").ok();
        return this;
    }

    Players join() {
        seats.add(client.join(spectator()));
        return this;
    }

    Ticket rematch(int person) {
        return Ticket.of(client.post(seats.get(person), "/rematch", "{}").ok());
    }

    /** Unless the person has a fleet, or the game has none to place. */
    Players place(int person) {
        Ticket seat = seats.get(person);
        JsonNode view = client.get(seat, "").ok();
        if (List.of("waiting", "placing").contains(view.get("phase").asText())
                && !view.has("hidden")
                && !view.get("players").get(view.get("you").asInt()).has("fleet")) {
            client.post(
                            seat,
                            "/fleet",
                            client.post(seat, "/random-fleet", "{}").ok().toString())
                    .ok();
        }
        return this;
    }

    Players place() {
        for (int person = 0; person < seats.size(); person++) {
            place(person);
        }
        return this;
    }

    /** Takes so many turns, or those that are left, and then waits for the computers. */
    Players fire(int turns) throws InterruptedException {
        List<Integer> numbers = numbers();
        for (int turn = 0; ; turn++) {
            JsonNode now = awaitTurnOf(numbers);
            if (turn == turns || isOver(now)) {
                return this;
            }
            Ticket seat = seats.get(numbers.indexOf(now.get("turn").asInt()));
            JsonNode front = client.get(seat, "").ok().get("fronts").get(0);
            List<JsonNode> cells = front.get("open")
                    .valueStream()
                    .limit(front.get("shots").asInt())
                    .toList();
            String target = front.hasNonNull("target") ? ",'target':" + front.get("target") : "";
            client.post(seat, "/shots", "{'version':" + now.get("version") + ",'cells':" + cells + target + "}")
                    .ok();
        }
    }

    /** Takes the next person's turn, with these fields of a shot. */
    Players use(String weapon) throws InterruptedException {
        List<Integer> numbers = numbers();
        JsonNode now = awaitTurnOf(numbers);
        Ticket seat = seats.get(numbers.indexOf(now.get("turn").asInt()));
        client.post(seat, "/shots", "{'version':" + now.get("version") + "," + weapon + "}")
                .ok();
        return this;
    }

    private List<Integer> numbers() {
        return seats.stream()
                .map(seat -> client.get(seat, "").ok().get("you").asInt())
                .toList();
    }

    private JsonNode awaitTurnOf(List<Integer> numbers) throws InterruptedException {
        return await(view -> isOver(view) || numbers.contains(view.get("turn").asInt(-1)));
    }

    Players finish() throws InterruptedException {
        return fire(Integer.MAX_VALUE);
    }

    JsonNode await(Predicate<JsonNode> wanted) throws InterruptedException {
        long deadline = System.nanoTime() + MINUTES.toNanos(2);
        JsonNode view = view();
        while (!wanted.test(view)) {
            assertThat(deadline - System.nanoTime()).as("Stuck at %s", view).isPositive();
            Thread.sleep(5);
            view = view();
        }
        return view;
    }

    static boolean isOver(JsonNode view) {
        return view.get("phase").asText().equals("over");
    }
}
