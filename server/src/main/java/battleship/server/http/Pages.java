package battleship.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import battleship.formats.Audit;
import battleship.server.games.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** The browser client's files, from the jar. */
final class Pages {
    private static final Pattern FILE = Pattern.compile("([a-z]+/)?[a-z-]+\\.(js|css|svg)");
    private static final Pattern IMPORT_MAP = Pattern.compile("(?s)<script type=\"importmap\">(.*?)</script>");
    private static final Map<String, String> TYPES = Map.of(
            "js",
            "text/javascript",
            "css",
            "text/css",
            "svg",
            "image/svg+xml",
            "html",
            "text/html",
            "json",
            Reply.JSON);

    private static final Map<String, String> LIBRARIES = Map.of(
            "lib/preact.js", "/META-INF/resources/webjars/preact/10.28.0/dist/preact.module.js",
            "lib/hooks.js", "/META-INF/resources/webjars/preact/10.28.0/hooks/dist/hooks.module.js",
            "lib/htm.js", "/META-INF/resources/_static/htm/3.1.1/dist/htm.module.js");

    private final Map<String, Page> loaded = new ConcurrentHashMap<>();

    private record Page(Reply plain, Reply compressed, String tag) {}

    Reply client(Request request) {
        return send(request, "/battleship/web/index.html");
    }

    Reply description(Request request) {
        return send(request, "/battleship/server/openapi.json");
    }

    Reply file(Request request) {
        String name = request.context().pathParam("file");
        String resource = LIBRARIES.getOrDefault(name, "/battleship/web/" + name);
        if (!FILE.matcher(name).matches()
                || (!loaded.containsKey(resource) && Pages.class.getResource(resource) == null)) {
            throw new Problem(404, "There is no such file.");
        }
        return send(request, resource);
    }

    private Reply send(Request request, String resource) {
        Page page = loaded.computeIfAbsent(resource, Pages::load);
        if (page.tag().equals(request.context().header("If-None-Match"))) {
            return page.plain().withStatus(304).withBody(new byte[0]);
        }
        return requireNonNullElse(request.context().header("Accept-Encoding"), "")
                        .contains("gzip")
                ? page.compressed()
                : page.plain();
    }

    private static Page load(String resource) {
        try (InputStream in = requireNonNull(Pages.class.getResourceAsStream(resource), resource)) {
            String text = new String(in.readAllBytes(), UTF_8);
            String tag = "W/\"" + Audit.sha256(text).substring(0, 16) + "\"";
            Reply plain = Reply.text(
                            TYPES.get(resource.substring(resource.lastIndexOf('.') + 1)) + "; charset=utf-8", text)
                    .withHeader("ETag", tag)
                    .withHeader("Cache-Control", "no-cache")
                    .withHeader("Vary", "Accept-Encoding")
                    .withHeader("Referrer-Policy", "no-referrer")
                    .withHeader("Content-Security-Policy", policy(text));
            ByteArrayOutputStream compressed = new ByteArrayOutputStream();
            try (OutputStream out = new GZIPOutputStream(compressed)) {
                out.write(text.getBytes(UTF_8));
            }
            return new Page(
                    plain, plain.withBody(compressed.toByteArray()).withHeader("Content-Encoding", "gzip"), tag);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The import map is the one inline script, and is allowed by its hash. */
    private static String policy(String page) {
        String hash = IMPORT_MAP
                .matcher(page)
                .results()
                .map(map -> " 'sha256-"
                        + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Audit.sha256(map.group(1)))) + "'")
                .collect(joining());
        return "default-src 'none'; script-src 'self'" + hash
                + "; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    }
}
