package battleship.terminal.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import battleship.formats.input.BadInput;
import battleship.formats.input.MessageException;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One server's HTTP API. */
public final class Api {
    private static final Pattern LINK = Pattern.compile("(https?://\\S+?)/(?:g|api/games)/(\\w+)/?(?:[?#].*)?");
    private static final Pattern LOOPBACK = Pattern.compile("(?i)https?://(localhost|127\\.[\\d.]+|\\[::1])(:\\d+)?");
    private static final int LONGEST_ADDRESS = 200;

    /** The status of an answer that says yes, and cannot be used. */
    static final int NOT_UNDERSTOOD = 200;

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** An address that has never answered is more likely wrong than busy. */
    private static final Duration PATIENCE_AT_FIRST = Duration.ofSeconds(2);

    private final String server;
    private final HttpClient client;
    private final Duration patience;
    private volatile boolean hasAnswered;

    /** The server's no, with its status; or 0, when it did not answer. */
    public static final class Declined extends MessageException {
        private final int status;

        Declined(int status, Message sentence) {
            super(sentence);
            this.status = status;
        }

        public int status() {
            return status;
        }

        /** Whether asking again may help. */
        public boolean isPassing() {
            return status == 0 || status == 429 || status >= 500;
        }
    }

    /**
     * A game on a server.
     *
     * @param api the server
     * @param game the game's id
     */
    public record Link(Api api, String game) {
        public static Link parse(String text) {
            Matcher link = LINK.matcher(withScheme(text.strip()));
            if (!link.matches()) {
                throw new BadInput(Message.of("link.malformed").with("text", Text.shortened(text)));
            }
            return new Link(new Api(link.group(1)), link.group(2));
        }

        /** Others cannot open this machine's name for itself, so they are given the server's address on the network. */
        List<Message> invitation() {
            if (!LOOPBACK.matcher(api.server).matches()) {
                return List.of(invitation(toString()));
            }
            JsonNode address = api.insist("/api/server", Optional.empty(), Optional.empty())
                    .path("networkAddress");
            return address.isTextual()
                    ? List.of(invitation(Text.visible(address.asText()) + "/g/" + game))
                    : List.of(invitation(toString()), Message.of("link.only-here"));
        }

        private static Message invitation(String link) {
            return Message.of("link.invite").with("link", link);
        }

        String path(String route) {
            return "/api/games/" + game + route;
        }

        @Override
        public String toString() {
            return api.server + "/g/" + game;
        }
    }

    public Api(String server) {
        this(server, HttpClient.newBuilder(), PATIENCE);
    }

    Api(String server, HttpClient.Builder builder, Duration patience) {
        // A token or a key must not go on to wherever a redirect points.
        client = builder.version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(Duration.ofSeconds(5))
                .build();
        this.patience = patience;
        this.server = withScheme(server.strip()).replaceFirst("/+$", "");
        try {
            HttpRequest.newBuilder(URI.create(this.server));
        } catch (IllegalArgumentException malformed) {
            throw new BadInput(Message.of("link.malformed-server").with("text", Text.shortened(server)));
        }
    }

    String address(String path) {
        return server + path;
    }

    /** A GET without a body, or a POST with one. */
    ObjectNode ask(String path, Optional<String> token, Optional<ObjectNode> body) {
        return object(text(path, token, body));
    }

    /** For a request that is safe to repeat: it outlasts a restart of the server. */
    ObjectNode insist(String path, Optional<String> token, Optional<ObjectNode> body) {
        return retrying(() -> ask(path, token, body));
    }

    /** Creates or joins a game. The key makes that safe to repeat. */
    ObjectNode askForSeat(String path, String key, ObjectNode body) {
        return retrying(() -> object(send(path, request(path, Optional.of(body)).header("Idempotency-Key", key))));
    }

    String text(String path, Optional<String> token, Optional<ObjectNode> body) {
        HttpRequest.Builder request = request(path, body);
        token.ifPresent(secret -> request.header("Authorization", "Bearer " + secret));
        return send(path, request);
    }

    CompletableFuture<WebSocket> listen(String path, Optional<String> token, WebSocket.Listener listener) {
        WebSocket.Builder socket = client.newWebSocketBuilder().connectTimeout(Duration.ofSeconds(5));
        token.ifPresent(secret -> socket.header("Authorization", "Bearer " + secret));
        return socket.buildAsync(URI.create(server.replaceFirst("^http", "ws") + path), listener);
    }

    private ObjectNode retrying(Supplier<ObjectNode> request) {
        OptionalLong firstFailure = OptionalLong.empty();
        while (true) {
            try {
                return request.get();
            } catch (Declined declined) {
                long now = System.nanoTime();
                firstFailure = OptionalLong.of(firstFailure.orElse(now));
                if (!declined.isPassing()
                        || now - firstFailure.getAsLong() > (hasAnswered ? patience : PATIENCE_AT_FIRST).toNanos()) {
                    throw declined;
                }
                LockSupport.parkNanos(MILLISECONDS.toNanos(500));
            }
        }
    }

    private HttpRequest.Builder request(String path, Optional<ObjectNode> body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address(path)));
        body.ifPresent(json -> request.header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(json))));
        return request;
    }

    /** A request's own time-out would not cover an answer that stops half way. */
    private String send(String path, HttpRequest.Builder request) {
        CompletableFuture<HttpResponse<String>> answer =
                client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
        try {
            HttpResponse<String> response = answer.get(patience.toMillis(), MILLISECONDS);
            hasAnswered = true;
            if (response.statusCode() >= 300) {
                throw new Declined(response.statusCode(), detail(path, response));
            }
            return response.body();
        } catch (ExecutionException | TimeoutException | InterruptedException failure) {
            answer.cancel(true);
            throw new Declined(0, Unreachable.because(failure, server));
        }
    }

    private ObjectNode object(String answer) {
        try {
            return Json.readObject(answer);
        } catch (BadInput notJson) {
            throw new Declined(
                    NOT_UNDERSTOOD, Message.of("connection.not-battleship").with("server", server));
        }
    }

    private Message detail(String path, HttpResponse<String> response) {
        Optional<String> location = response.headers().firstValue("Location");
        if (response.statusCode() < 400 && location.isPresent()) {
            return redirect(path, location.get());
        }
        Message otherwise =
                Message.of("connection.status").with("server", server).with("status", response.statusCode());
        try {
            JsonNode problem = Json.readObject(response.body());
            return problem.hasNonNull("detail") ? MessageJson.ofProblem(problem) : otherwise;
        } catch (BadInput notJson) {
            // This is how nginx, Apache and Go answer plain HTTP on a port for HTTPS.
            return response.statusCode() == 400
                            && server.startsWith("http:")
                            && response.body().contains("HTTPS")
                    ? Message.of("connection.wants-https").with("server", server)
                    : otherwise;
        }
    }

    private Message redirect(String path, String location) {
        if (!location.matches("https?://.+") || !location.endsWith(path)) {
            return Message.of("connection.redirect-elsewhere")
                    .with("server", server)
                    .with("address", Text.cut(location, LONGEST_ADDRESS));
        }
        return Message.of("connection.redirect")
                .with("server", server)
                .with("address", Text.cut(location.substring(0, location.length() - path.length()), LONGEST_ADDRESS));
    }

    private static String withScheme(String address) {
        return address.contains("://") ? address : "http://" + address;
    }
}
