package battleship.terminal.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.text.Text;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One server's HTTP API. */
public final class Api {
    private static final Pattern LINK = Pattern.compile("(https?://\\S+?)/(?:g|api/games)/(\\w+)/?(?:[?#].*)?");
    private static final Pattern LOOPBACK = Pattern.compile("(?i)https?://(localhost|127\\.[\\d.]+|\\[::1])(:\\d+)?");
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final String server;
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    /** The server's no, with its status; or 0, when it did not answer. */
    public static final class Declined extends RuntimeException {
        private final int status;

        Declined(int status, String detail) {
            super(Text.visible(detail), null, false, false);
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
                throw new BadInput(Text.quote(text) + " is not a game's link, which looks like http://HOST:PORT/g/ID.");
            }
            return new Link(new Api(link.group(1)), link.group(2));
        }

        /** Others cannot open this machine's name for itself, so they are given the server's address on the network. */
        List<String> invitation() {
            String words = "Invite others with this link: ";
            if (!LOOPBACK.matcher(api.server).matches()) {
                return List.of(words + this);
            }
            JsonNode address = api.insist("/api/server", Optional.empty(), Optional.empty())
                    .path("networkAddress");
            return address.isTextual()
                    ? List.of(words + Text.visible(address.asText()) + "/g/" + game)
                    : List.of(words + this, "Only this machine can open it. serve --host 0.0.0.0 lets others in.");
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
        this.server = withScheme(server.strip()).replaceFirst("/+$", "");
        try {
            HttpRequest.newBuilder(URI.create(this.server));
        } catch (IllegalArgumentException malformed) {
            throw new BadInput(Text.quote(server) + " is not a server's address, which looks like http://HOST:PORT.");
        }
    }

    /** A GET without a body, or a POST with one. */
    ObjectNode ask(String path, Optional<String> token, Optional<ObjectNode> body) {
        String answer = text(path, token, body);
        try {
            return Json.readObject(answer);
        } catch (BadInput notJson) {
            throw new Declined(400, server + " is not a Battleship server.");
        }
    }

    /** For a request that is safe to repeat: it outlasts a restart of the server. */
    ObjectNode insist(String path, Optional<String> token, Optional<ObjectNode> body) {
        long start = System.nanoTime();
        while (true) {
            try {
                return ask(path, token, body);
            } catch (Declined declined) {
                if (!declined.isPassing() || System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw declined;
                }
                LockSupport.parkNanos(MILLISECONDS.toNanos(500));
            }
        }
    }

    String text(String path, Optional<String> token, Optional<ObjectNode> body) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(server + path)).timeout(PATIENCE);
        token.ifPresent(secret -> request.header("Authorization", "Bearer " + secret));
        body.ifPresent(json -> request.header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(json))));
        try {
            HttpResponse<String> response = client.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
            if (response.statusCode() >= 300) {
                throw new Declined(response.statusCode(), detail(response));
            }
            return response.body();
        } catch (IOException | InterruptedException | IllegalArgumentException unreachable) {
            throw new Declined(0, "Cannot reach " + server + ". Is the server running?");
        }
    }

    CompletableFuture<WebSocket> listen(String path, Optional<String> token, WebSocket.Listener listener) {
        WebSocket.Builder socket = client.newWebSocketBuilder().connectTimeout(Duration.ofSeconds(5));
        token.ifPresent(secret -> socket.header("Authorization", "Bearer " + secret));
        return socket.buildAsync(URI.create(server.replaceFirst("^http", "ws") + path), listener);
    }

    private String detail(HttpResponse<String> response) {
        String otherwise = server + " answered with status " + response.statusCode() + ".";
        try {
            return Json.readObject(response.body()).path("detail").asText(otherwise);
        } catch (BadInput notJson) {
            return otherwise;
        }
    }

    private static String withScheme(String address) {
        return address.contains("://") ? address : "http://" + address;
    }
}
