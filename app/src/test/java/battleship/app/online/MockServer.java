package battleship.app.online;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.RulesFile;
import battleship.formats.fairplay.Commitment;
import battleship.formats.fleets.FleetFile;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.formats.json.ViewJson;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** One game, honest until a test changes its fields. The client has the first seat, and Bo moves at once. */
final class MockServer implements AutoCloseable {
    static final String RULES = "columns = 4\nrows = 4\n[[ship]]\nname = 'Tug'\nlength = 2";

    volatile Predicate<Move> refuses = move -> false;
    volatile Predicate<Move> losesAnswerTo = move -> false;
    volatile Consumer<ObjectNode> rewrite = view -> {};

    private final Setup setup = Setup.of(RulesFile.parse(RULES), List.of(Player.person("Ada"), Player.person("Bo")))
            .orElseThrow();
    private final HttpServer http;
    private final Set<String> answered = new HashSet<>();
    private Game game;

    MockServer() throws IOException {
        http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        http.createContext("/", exchange -> {
            try (exchange) {
                answer(exchange);
            }
        });
        http.start();
    }

    String address() {
        return "http://127.0.0.1:" + http.getAddress().getPort();
    }

    /** Plays a move, and then Bo's turn: he fires at the last cell that is open. */
    private void play(Move move) {
        game = game.play(move).orElseThrow();
        if (game.turn().equals(Optional.of(Seat.SECOND))) {
            var open = game.publicView().targetAreas(Seat.SECOND).get(0).open();
            play(new Move.Fire(
                    Seat.SECOND,
                    Optional.empty(),
                    open.stream().skip(open.size() - 1).toList()));
        }
    }

    @Override
    public void close() {
        http.stop(0);
    }

    private synchronized void answer(HttpExchange exchange) throws IOException {
        String route = exchange.getRequestURI().getPath().replaceFirst(".*/", "");
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        switch (route) {
            case "games" -> {
                game = Game.start(setup);
                play(new Move.Place(Seat.SECOND, FleetFile.parse("Tug A1 B1", setup.dock(Seat.SECOND))));
                reply(exchange, 201, "{\"id\":\"id\",\"seat\":0,\"token\":\"token\"}");
            }
            case "players", "me" -> reply(exchange, 200, "{\"id\":\"ada\",\"key\":\"key\"}");
            case "id" -> reply(exchange, 200, view());
            case "fleet", "shots", "resign" -> move(exchange, body);
            default -> reply(exchange, 404, "{}");
        }
    }

    private void move(HttpExchange exchange, String body) throws IOException {
        Move move = MoveJson.read(new Fields(Json.readObject(body)), setup);
        if (refuses.test(move)) {
            reply(exchange, 409, "{\"detail\":\"Look again.\"}");
            return;
        }
        if (answered.add(body)) {
            play(move);
            if (losesAnswerTo.test(move)) {
                return;
            }
        }
        reply(exchange, 200, view());
    }

    private String view() {
        ObjectNode json = ViewJson.write(game.viewFor(Seat.FIRST));
        for (Seat owner : game.publicView().placed()) {
            Fleet fleet = game.viewFor(owner).ownFleet().orElseThrow();
            ViewJson.side(json, owner)
                    .put(
                            Commitment.FIELD,
                            Commitment.of(
                                    "id", owner, "salt", fleet, setup.rules().cellNames()))
                    .put("salt", "salt");
        }
        rewrite.accept(json);
        return Json.write(json);
    }

    private static void reply(HttpExchange exchange, int status, String body) throws IOException {
        byte[] bytes = body.getBytes(UTF_8);
        // On a connection that is kept, each answer would wait for a delayed acknowledgement.
        exchange.getResponseHeaders().add("Connection", "close");
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }
}
