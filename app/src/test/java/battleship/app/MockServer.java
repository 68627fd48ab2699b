package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.Commitment;
import battleship.formats.RulesFile;
import battleship.formats.fleets.FleetFile;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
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
import java.util.function.UnaryOperator;

/** One game, honest until a test changes its fields. The client has the first seat, and the others move at once. */
final class MockServer implements AutoCloseable {
    static final String RULES = "columns = 4\nrows = 4\n[[ship]]\nname = 'Tug'\nlength = 2";

    /** The rules, the seas and the players. */
    volatile Setup setup = Setup.of(RulesFile.parse(RULES), List.of(Player.person("Ada"), Player.person("Bo")))
            .orElseThrow();

    volatile String othersFleet = "Tug A1 B1";
    volatile int clockSeconds;
    volatile List<Commitment> commitments = List.of(Commitment.values());

    /** What is played in place of the client's move, which is then answered 200. */
    volatile UnaryOperator<Move> swap = move -> move;

    volatile Predicate<Move> refuses = move -> false;
    volatile Predicate<Move> losesAnswerTo = move -> false;
    volatile Runnable afterEachMove = () -> {};
    volatile Consumer<ObjectNode> rewrite = view -> {};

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

    synchronized Game game() {
        return game;
    }

    Fleet fleet(String lines) {
        return FleetFile.parse(lines, setup.dock(Seat.FIRST));
    }

    String commitment(Commitment kind, Seat owner, Fleet fleet) {
        return kind.of("id", owner, "salt", fleet, setup.rules().cellNames());
    }

    /** Plays a move, and then the others' turns: each fires at the last cell that is open. */
    synchronized void play(Move move) {
        game = game.play(move).orElseThrow();
        while (game.turn().filter(turn -> turn != Seat.FIRST).isPresent()) {
            var area = game.publicView().targetAreas(game.turn().get()).get(0);
            var open = area.open().stream().toList();
            game = game.play(new Move.Fire(
                            game.turn().get(),
                            area.target(),
                            open.subList(open.size() - area.volleySize(), open.size())))
                    .orElseThrow();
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
                setup.owners().stream()
                        .filter(owner -> owner != Seat.FIRST)
                        .forEach(owner -> play(new Move.Place(owner, fleet(othersFleet))));
                reply(exchange, 201, "{\"id\":\"id\",\"seat\":0,\"token\":\"token\"}");
            }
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
            Optional.ofNullable(swap.apply(move)).ifPresent(this::play);
            afterEachMove.run();
            if (losesAnswerTo.test(move)) {
                return;
            }
        }
        reply(exchange, 200, view());
    }

    private String view() {
        ObjectNode json = HonestServer.view(game, Seat.FIRST, commitments);
        if (clockSeconds > 0) {
            json.putObject("clock").put("seconds", clockSeconds);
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
