package battleship.journeys;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.testbed.ServerProcess;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The plainest web host, with what {@code battleship site} wrote in a folder of it. It has no rewrites and no caching. */
final class StaticHost implements AutoCloseable {
    static final String FOLDER = "/games/sea-battle/";

    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");
    private static final String VERSION = "battleship-[0-9a-f]{12}";
    private static Map<String, byte[]> written;

    /** By path within the folder. */
    final Map<String, byte[]> files = new ConcurrentHashMap<>(written());

    final List<String> asked = new CopyOnWriteArrayList<>();
    final List<String> notFound = new CopyOnWriteArrayList<>();

    /** Whether the folder's address leads on to its index.html, as at some hosts. */
    volatile boolean redirects;

    private final HttpServer server;

    StaticHost() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    /** A secure context, which has service workers. */
    String address() {
        return "http://localhost:" + server.getAddress().getPort() + FOLDER;
    }

    /** Puts another version in place of this one, whose files are all gone. It differs in one button's words. */
    void update(String solo) {
        UnaryOperator<String> renamed =
                text -> text.replaceAll(VERSION, "battleship-%012x".formatted(solo.hashCode() & 0xffffffffL));
        Map<String, byte[]> next = written.keySet().stream().collect(Collectors.toMap(renamed, path -> {
            if (path.startsWith("static/") && !path.endsWith(".txt")) {
                return written.get(path);
            }
            String text =
                    new String(written.get(path), UTF_8).replaceFirst("(?m)^start.solo = .*", "start.solo = " + solo);
            return renamed.apply(text).getBytes(UTF_8);
        }));
        files.putAll(next);
        files.keySet().retainAll(next.keySet());
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            if (redirects && exchange.getRequestURI().getPath().equals(FOLDER)) {
                exchange.getResponseHeaders().set("Location", FOLDER + "index.html");
                exchange.sendResponseHeaders(302, -1);
                return;
            }
            String path = exchange.getRequestURI().getPath().replaceFirst("/$", "/index.html");
            asked.add(path);
            byte[] content = path.startsWith(FOLDER) ? files.get(path.substring(FOLDER.length())) : null;
            if (content == null) {
                notFound.add(path);
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            String type = TYPES.getOrDefault(path.replaceFirst(".*\\.", ""), "application/octet-stream");
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.getResponseHeaders().set("Connection", "close");
            exchange.sendResponseHeaders(200, content.length);
            exchange.getResponseBody().write(content);
        }
    }

    private static synchronized Map<String, byte[]> written() throws IOException {
        if (written == null) {
            Path folder = Files.createTempDirectory(Path.of("target"), "site");
            ServerProcess.run(Browsers.CHECKOUT, List.of("site", folder.toString()));
            written = new ConcurrentHashMap<>();
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path file : all.filter(Files::isRegularFile).toList()) {
                    written.put(folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
                }
            }
        }
        return written;
    }
}
