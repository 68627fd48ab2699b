package battleship.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import battleship.formats.Audit;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import io.javalin.http.ContentType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.StringUtil;

/**
 * The browser client's files, from the jar. Javalin's own static files are tagged by date and size, and every build of
 * the jar has the same dates, so a browser could keep a file from before an upgrade. These are tagged by their content.
 */
final class StaticFiles {
    private static final Pattern FILE = Pattern.compile("([a-z]+/)?[a-z-]+\\.(js|css|svg)");
    private static final Pattern IMPORT_MAP = Pattern.compile("(?s)<script type=\"importmap\">(.*?)</script>");
    private static final Map<String, String> LIBRARIES = Map.of(
            "lib/preact.js", "/META-INF/resources/webjars/preact/10.28.0/dist/preact.module.js",
            "lib/hooks.js", "/META-INF/resources/webjars/preact/10.28.0/hooks/dist/hooks.module.js",
            "lib/htm.js", "/META-INF/resources/_static/htm/3.1.1/dist/htm.module.js");

    private final Map<String, Reply> loaded = new ConcurrentHashMap<>();

    Reply client() {
        return loaded.computeIfAbsent("client", name -> tagged("text/html", page()));
    }

    Reply description() {
        return find("/battleship/server/openapi.json");
    }

    Reply catalogue() {
        return loaded.computeIfAbsent("catalogue", name -> tagged("text/plain", Language.ENGLISH.file()));
    }

    Reply file(Request request) {
        String name = request.context().pathParam("file");
        String resource = LIBRARIES.getOrDefault(name, "/battleship/web/" + name);
        if (!FILE.matcher(name).matches()
                || (!loaded.containsKey(resource) && StaticFiles.class.getResource(resource) == null)) {
            throw new Problem(404, Message.of("problem.no-such-file"));
        }
        return find(resource);
    }

    private Reply find(String resource) {
        return loaded.computeIfAbsent(resource, StaticFiles::load);
    }

    /** These words are read where no script runs, so the browser cannot look them up. */
    private static String page() {
        return read("/battleship/web/index.html")
                .replace("{title}", escaped(Message.of("title")))
                .replace("{description}", escaped(Message.of("page.description")))
                .replace("{noscript}", escaped(Message.of("page.no-script")));
    }

    private static String escaped(Message message) {
        return StringUtil.sanitizeXmlString(message.english());
    }

    private static Reply load(String resource) {
        return tagged(
                ContentType.mimeTypeByExtension(resource.substring(resource.lastIndexOf('.') + 1)), read(resource));
    }

    private static String read(String resource) {
        try (InputStream in = requireNonNull(StaticFiles.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Reply tagged(String type, String text) {
        return Reply.text(type + "; charset=utf-8", text)
                .withHeader("ETag", "W/\"" + Audit.sha256(text).substring(0, 16) + "\"")
                .withHeader("Cache-Control", "no-cache")
                .withHeader("Vary", "Accept-Encoding")
                .withHeader("Referrer-Policy", "no-referrer")
                .withHeader("Content-Security-Policy", policy(text));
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
