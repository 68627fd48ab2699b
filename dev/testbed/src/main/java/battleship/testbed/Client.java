package battleship.testbed;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Speaks to one server as a script would. */
public final class Client {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Classic ships along every other row, from the top left. */
    public static final String FLEET = fleet(1, 3, 5, 7, 9);

    private final String server;
    private final Map<String, String> headers;

    /**
     * An answer.
     *
     * @param status its status
     * @param type its content type
     * @param body its text
     */
    public record Answer(int status, String type, String body) {
        public JsonNode json() {
            return parse(body);
        }

        public JsonNode ok() {
            if (status >= 300) {
                throw new IllegalStateException(status + " " + body);
            }
            return json();
        }
    }

    /**
     * A seat.
     *
     * @param game the path of its game
     * @param token its token
     */
    public record Ticket(String game, String token) {
        public static Ticket of(JsonNode answer) {
            return new Ticket(
                    "/api/games/" + answer.path("id").asText(),
                    answer.path("token").asText());
        }

        public Ticket asSpectator() {
            return new Ticket(game, "");
        }
    }

    /** A player's id and key. */
    public record Member(String id, String key) {
        public static Member of(JsonNode answer) {
            return new Member(answer.path("id").asText(), answer.path("key").asText());
        }

        public String path() {
            return "/api/players/" + id;
        }
    }

    /** A WebSocket and the views that it has received. */
    public static final class Live implements WebSocket.Listener, AutoCloseable {
        public final BlockingQueue<String> views = new LinkedBlockingQueue<>();

        private final StringBuilder message = new StringBuilder();
        private final CompletableFuture<WebSocket> socket = new CompletableFuture<>();
        private final CompletableFuture<Integer> closing = new CompletableFuture<>();

        @Override
        public void onOpen(WebSocket opened) {
            socket.complete(opened);
        }

        public void read() {
            socket.join().request(Long.MAX_VALUE);
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                views.add(message.toString());
                message.setLength(0);
            }
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket from, int code, String reason) {
            closing.complete(code);
            return null;
        }

        /** Waits for the server to close it, and gives the code. */
        public int closeCode() {
            return closing.orTimeout(60, SECONDS).join();
        }

        public void say(String text) {
            socket.join().sendText(text, true).join();
        }

        /** Skips to the first view that is so. */
        public JsonNode await(Predicate<JsonNode> wanted) throws InterruptedException {
            while (true) {
                JsonNode view = parse(requireNonNull(views.poll(60, SECONDS), "The view that was awaited never came."));
                if (wanted.test(view)) {
                    return view;
                }
            }
        }

        @Override
        public void close() {
            socket.join().abort();
        }
    }

    public Client(String server) {
        this(server, Map.of());
    }

    private Client(String server, Map<String, String> headers) {
        this.server = server;
        this.headers = headers;
    }

    /** The same, sending one more header with everything. */
    public Client with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(server, more);
    }

    public Client as(Member player) {
        return with("Player-Key", player.key);
    }

    public Member newPlayer(String name) {
        return Member.of(post("/api/players", "{'name':'" + name + "'}").ok());
    }

    public Answer delete(String path) {
        return send(request(path, "").DELETE());
    }

    /** Classic ships from the left of these rows. */
    public static String fleet(int... rows) {
        List<String> names = List.of("Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer");
        List<String> columns = List.of("ABCDE", "ABCD", "ABC", "ABC", "AB");
        return IntStream.range(0, names.size())
                .mapToObj(ship -> "{'name':'" + names.get(ship) + "','cells':["
                        + columns.get(ship)
                                .chars()
                                .mapToObj(column -> "'" + (char) column + rows[ship] + "'")
                                .collect(joining(","))
                        + "]}")
                .collect(joining(",", "{'ships':[", "]}"));
    }

    public static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException malformed) {
            throw new IllegalStateException(json, malformed);
        }
    }

    public Answer get(String path) {
        return send(request(path, ""));
    }

    public Answer get(Ticket ticket, String route) {
        return send(request(ticket.game() + route, ticket.token()));
    }

    /** The body's single quotes are sent as double ones. */
    public Answer post(String path, String body) {
        return post(new Ticket(path, ""), "", body);
    }

    public Answer post(Ticket ticket, String route, String body) {
        return send(request(ticket.game() + route, ticket.token())
                .POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"'))));
    }

    /** With an Idempotency-Key. */
    public Answer postWithKey(String path, String body, String key) {
        return send(request(path, "")
                .header("Idempotency-Key", key)
                .POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"'))));
    }

    public Ticket create(String body) {
        return Ticket.of(post("/api/games", body).ok());
    }

    public Ticket join(Ticket game) {
        return Ticket.of(post(game.game() + "/join", "{}").ok());
    }

    /** Two people, with their fleets placed. */
    public List<Ticket> battle(String body) {
        Ticket first = create(body);
        List<Ticket> seats = List.of(first, join(first));
        seats.forEach(seat -> post(seat, "/fleet", FLEET).ok());
        return seats;
    }

    public Answer fire(Ticket ticket, int version, String cell) {
        return post(ticket, "/shots", "{'version':" + version + ",'cells':['" + cell + "']}");
    }

    /** With the token as a subprotocol, as a browser sends it. */
    public Live listen(Ticket ticket) {
        return listen(ticket, "");
    }

    public Live listen(Ticket ticket, String query) {
        Live live = listenLater(ticket, query);
        live.read();
        return live;
    }

    /** It takes nothing in before {@link Live#read}. */
    public Live listenLater(Ticket ticket, String query) {
        Live live = new Live();
        WebSocket.Builder builder = HTTP.newWebSocketBuilder();
        headers.forEach(builder::header);
        if (!ticket.token().isEmpty()) {
            builder.subprotocols("battleship", ticket.token());
        }
        builder.buildAsync(URI.create(server.replaceFirst("^http", "ws") + ticket.game() + "/live" + query), live)
                .join();
        return live;
    }

    private HttpRequest.Builder request(String path, String token) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(server + path)).timeout(Duration.ofSeconds(60));
        headers.forEach(request::header);
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    /** No answer is status 0. */
    private static Answer send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Answer(
                    response.statusCode(),
                    response.headers().firstValue("Content-Type").orElse(""),
                    response.body());
        } catch (IOException | InterruptedException none) {
            return new Answer(0, "", none.toString());
        }
    }
}
