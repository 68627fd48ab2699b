package battleship.app.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Launcher;
import battleship.app.Run;
import battleship.app.Servers;
import battleship.server.Server;
import battleship.testbed.Client;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The real server, behind a proxy that loses its answers to requests for a seat. */
@Timeout(180)
class LostSeatIT {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final int HANG_UP = 0;

    /** A status on which the client gives up at once, so that the command has to be run again. */
    private static final int GIVE_UP = 404;

    private static Server server;
    private static Client client;

    @TempDir
    Path folder;

    /** What the proxy says in place of the next answers. */
    private final Queue<Integer> losses = new ConcurrentLinkedQueue<>();

    private final List<String> tickets = new CopyOnWriteArrayList<>();
    private HttpServer proxy;

    @BeforeAll
    static void serve(@TempDir Path data) throws IOException {
        server = Servers.start(data.resolve("games.db"));
        client = new Client(server.address());
    }

    @AfterAll
    static void stopServing() throws IOException {
        server.close();
    }

    @BeforeEach
    void start() throws IOException {
        proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        proxy.createContext("/", exchange -> {
            try (exchange) {
                forward(exchange);
            }
        });
        proxy.start();
    }

    @AfterEach
    void stop() {
        proxy.stop(0);
    }

    private void forward(HttpExchange exchange) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server.address() + exchange.getRequestURI()))
                .method(
                        exchange.getRequestMethod(),
                        HttpRequest.BodyPublishers.ofByteArray(
                                exchange.getRequestBody().readAllBytes()));
        Stream.of("Authorization", "Idempotency-Key", "Player-Key")
                .filter(exchange.getRequestHeaders()::containsKey)
                .forEach(name ->
                        request.header(name, exchange.getRequestHeaders().getFirst(name)));
        HttpResponse<String> answer = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        if (answer.body().contains("\"token\"")) {
            tickets.add(answer.body());
            Integer loss = losses.poll();
            if (loss != null) {
                if (loss != HANG_UP) {
                    exchange.sendResponseHeaders(loss, -1);
                }
                return;
            }
        }
        exchange.sendResponseHeaders(answer.statusCode(), 0);
        exchange.getResponseBody().write(answer.body().getBytes(UTF_8));
    }

    private String address() {
        return "http://127.0.0.1:" + proxy.getAddress().getPort();
    }

    private Run run(Object... arguments) {
        return Run.of(folder.resolve("data/battleship"), "quit\n", arguments);
    }

    private static List<String> names(Client.Ticket game) {
        return client.get(game, "")
                .ok()
                .get("players")
                .valueStream()
                .map(player -> player.get("name").asText())
                .toList();
    }

    @Test
    void hostAndJoinAskAgainAndGetTheSameSeat() {
        losses.addAll(List.of(HANG_UP, 503));
        assertThat(run("host", address()).ok()).contains("Invite others");
        assertThat(tickets).hasSize(3).containsOnly(tickets.get(0));

        Client.Ticket game = client.create("{'name':'Ada','players':['human','human','human']}");
        losses.addAll(List.of(HANG_UP, 503));
        assertThat(run("join", address() + game.game(), "--name", "Bo").ok()).contains("Bo, place");
        assertThat(names(game)).containsExactly("Ada", "Bo", "null");
    }

    @Test
    void hostRunAgainGetsTheLostGameAndAfterThatANewOne() throws IOException {
        losses.add(GIVE_UP);
        run("host", address()).refused();
        run("host", address()).ok();
        run("host", address()).ok();

        assertThat(tickets.get(1)).isEqualTo(tickets.get(0)).isNotEqualTo(tickets.get(2));
        try (Stream<Path> kept = Files.list(folder.resolve("data/battleship/online"))) {
            assertThat(kept.map(file -> file.getFileName().toString()))
                    .noneMatch(name -> name.startsWith("request"))
                    .filteredOn(name -> name.endsWith("-0"))
                    .hasSize(2);
        }
    }

    @Test
    void joinRunAgainGetsTheLostSeatEvenUnderAnotherNameOnceTheGameIsFull() {
        Client.Ticket game = client.create("{'name':'Ada'}");
        losses.add(GIVE_UP);
        run("join", address() + game.game(), "--name", "Bo").refused();

        assertThat(run("join", address() + game.game()).ok()).contains("Bo, place");
    }

    @Test
    void twoPeopleOnOneAccountGetTwoSeats() throws Exception {
        Client.Ticket game = client.create("{'name':'Ada','players':['human','human','human']}");
        losses.add(GIVE_UP);
        run("join", address() + game.game()).refused();
        Process first =
                new Launcher(folder).command("join", address() + game.game()).start();
        try {
            Launcher.readUntil(first.inputReader(UTF_8), "Player 2, place");

            assertThat(run("join", address() + game.game()).ok()).contains("Player 3, place");
        } finally {
            first.destroyForcibly().waitFor();
        }
    }

    @Test
    void aScriptIsToldOfAClockAndNotAsked() {
        Client.Ticket game = client.create("{'name':'Ada','clock':300}");

        assertThat(run("join", address() + game.game()).ok())
                .startsWith("This game has a clock: 5 minutes a turn")
                .contains("place your Carrier")
                .doesNotContain("yes or no");
    }
}
