package battleship.terminal.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import battleship.formats.input.BadInput;
import battleship.formats.input.MessageException;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.terminal.Attempt;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One server's HTTP API. */
public final class Api {
    private static final int LONGEST_ADDRESS = 200;

    /** The status of an answer that says yes, and cannot be used. */
    static final int NOT_UNDERSTOOD = 200;

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** An address that has never answered is more likely wrong than busy. */
    private static final Duration PATIENCE_AT_FIRST = Duration.ofSeconds(2);

    private final String server;
    private final HttpClient client;
    private final Duration patience;
    private final Password password;
    private volatile boolean hasAnswered;

    /** The server's no, with its status; or 0, when it did not answer. */
    public static final class Declined extends MessageException {
        private final int status;
        private final boolean wantsPassword;

        Declined(int status, Message sentence) {
            this(status, sentence, false);
        }

        private Declined(int status, Message sentence, boolean wantsPassword) {
            super(sentence);
            this.status = status;
            this.wantsPassword = wantsPassword;
        }

        public int status() {
            return status;
        }

        /** Whether asking again may help. */
        public boolean isPassing() {
            return status == 0 || status == 429 || status >= 500;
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
        password = new Password(this.server, this::tryPassword);
        try {
            HttpRequest.newBuilder(URI.create(this.server));
        } catch (IllegalArgumentException malformed) {
            throw new BadInput(Message.of("link.malformed-server").with("text", Text.shortened(server)));
        }
    }

    /** The answer, or nothing if the server says no in a way that the caller expects. */
    public static <T> Optional<T> unless(Predicate<Declined> isExpected, Supplier<T> request) {
        try {
            return Optional.of(request.get());
        } catch (Declined declined) {
            if (!isExpected.test(declined)) {
                throw declined;
            }
            return Optional.empty();
        }
    }

    /** The header that proves a seat, if there is one. */
    static Map<String, String> bearing(Optional<String> token) {
        return token.map(secret -> Map.of("Authorization", "Bearer " + secret)).orElse(Map.of());
    }

    /** A password that is given is tried at once, and comes before the one that was kept. */
    void unlock(
            Function<Message, Optional<String>> prompt,
            Optional<String> given,
            Optional<String> kept,
            Consumer<String> keeper) {
        password.start(kept, keeper, prompt);
        try {
            given.ifPresent(text -> retrying(() -> {
                password.offer(text);
                return text;
            }));
        } catch (Declined declined) {
            if (!declined.wantsPassword) {
                throw declined;
            }
            password.askFor(declined.sentence());
        }
    }

    /** Returns once the server has taken one. */
    void askForPassword() {
        password.askFor(password.whyRefused());
    }

    String address(String path) {
        return server + path;
    }

    /** A GET without a body, or a POST with one. */
    ObjectNode ask(String path, Map<String, String> headers, Optional<ObjectNode> body) {
        return object(text(path, headers, body));
    }

    /** What anyone may read. */
    ObjectNode get(String path) {
        return insist(path, Map.of(), Optional.empty());
    }

    /** For a request that is safe to repeat: it outlasts a restart of the server. */
    ObjectNode insist(String path, Map<String, String> headers, Optional<ObjectNode> body) {
        return retrying(() -> ask(path, headers, body));
    }

    /** The key makes any request safe to repeat. */
    ObjectNode once(String path, String key, Map<String, String> headers, ObjectNode body) {
        Map<String, String> all = new HashMap<>(headers);
        all.put("Idempotency-Key", key);
        return insist(path, all, Optional.of(body));
    }

    String text(String path, Map<String, String> headers, Optional<ObjectNode> body) {
        return sendWithPassword(
                path, () -> body.map(json -> post(path, headers, json)).orElseGet(() -> request(path, headers)));
    }

    void delete(String path, Map<String, String> headers) {
        sendWithPassword(path, () -> request(path, headers).DELETE());
    }

    CompletableFuture<WebSocket> listen(String path, Map<String, String> headers, WebSocket.Listener listener) {
        WebSocket.Builder socket = client.newWebSocketBuilder().connectTimeout(Duration.ofSeconds(5));
        password.header().forEach(socket::header);
        headers.forEach(socket::header);
        return socket.buildAsync(URI.create(server.replaceFirst("^http", "ws") + path), listener);
    }

    private <T> T retrying(Supplier<T> request) {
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

    private HttpRequest.Builder request(String path, Map<String, String> headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address(path)));
        password.header().forEach(request::header);
        headers.forEach(request::header);
        return request;
    }

    private HttpRequest.Builder post(String path, Map<String, String> headers, ObjectNode body) {
        return request(path, headers)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(body)));
    }

    private void tryPassword(String text) {
        send("/api/password", post("/api/password", Map.of(), Json.object().put("password", text)));
    }

    /** A request that is refused for its password has done nothing, so any may be sent again. */
    private String sendWithPassword(String path, Supplier<HttpRequest.Builder> request) {
        while (true) {
            try {
                return send(path, request.get());
            } catch (Declined declined) {
                if (!declined.wantsPassword) {
                    throw declined;
                }
                askForPassword();
            }
        }
    }

    /** A request's own time-out would not cover an answer that stops half way. */
    private String send(String path, HttpRequest.Builder request) {
        CompletableFuture<HttpResponse<String>> answer =
                client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
        try {
            HttpResponse<String> response = answer.get(patience.toMillis(), MILLISECONDS);
            hasAnswered = true;
            if (response.statusCode() >= 300) {
                throw new Declined(response.statusCode(), detail(path, response), wantsPassword(response));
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

    private static boolean wantsPassword(HttpResponse<String> response) {
        return Attempt.of(() -> Json.readObject(response.body()).path("key").asText())
                .value()
                .filter(key -> key.matches("problem\\.(needs|wrong)-password"))
                .isPresent();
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

    static String withScheme(String address) {
        return address.contains("://") ? address : "http://" + address;
    }
}
