package battleship.server.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import battleship.formats.Sha256;
import battleship.formats.json.Json;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.StringUtil;

/**
 * Every file of the browser game. All but three lie in a folder that is named for their contents, so a page can only
 * ever load files of its own version. The three name that folder: the page, the manifest and the service worker.
 */
public final class Site {
    public static final String PAGE = "index.html";
    public static final String MANIFEST = "manifest.json";
    public static final String SERVICE_WORKER = "service-worker.js";

    /** The content security policy, which the page also states itself. */
    public static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'"
            + "; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

    /** Where a server answers with the page. A static host has only the first. */
    public static final List<String> ROUTES = List.of(
            "/",
            "/g/{id}",
            "/games",
            "/odds",
            "/coach",
            "/coach/{id}",
            "/me",
            "/p/{id}",
            "/t/{id}",
            "/tournaments",
            "/leaders",
            "/about");

    private static final Pattern ANY_FOLDER = Pattern.compile("static/battleship-[0-9a-f]{12}/");

    private final boolean hasServer;
    private final String folder;
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    Site(SortedMap<String, byte[]> sources, boolean hasServer) {
        this.hasServer = hasServer;
        folder = "static/battleship-" + version(sources) + "/";
        SortedMap<String, byte[]> versioned = new TreeMap<>(sources);
        String page = page(take(versioned, PAGE));
        String manifest = manifest(take(versioned, MANIFEST));
        String worker = take(versioned, SERVICE_WORKER);
        versioned.forEach((name, content) -> files.put(folder + name, content));
        files.put(MANIFEST, manifest.getBytes(UTF_8));
        worker = worker.replace("\"{settings}\"", quoted(Json.write(workerSettings())));
        files.put(PAGE, page.getBytes(UTF_8));
        files.put(SERVICE_WORKER, worker.getBytes(UTF_8));
    }

    /** At the root of a server, with online play. */
    public static Site served() {
        return new Site(Resources.all(), true);
    }

    /** For any folder of any host. */
    public static Site standalone() {
        return new Site(Resources.all(), false);
    }

    /** Whether this is the page, the manifest or the service worker of any version. */
    public static boolean namesAVersion(byte[] content) {
        return ANY_FOLDER.matcher(new String(content, ISO_8859_1)).find();
    }

    /** By path from the site's root. A file comes after those that it needs. */
    public Map<String, byte[]> files() {
        return Collections.unmodifiableMap(files);
    }

    /** This version's folder, ending in a slash. */
    public String folder() {
        return folder;
    }

    private static String version(SortedMap<String, byte[]> sources) {
        return Sha256.hex(sources.entrySet().stream()
                        .map(file -> file.getKey() + Sha256.hex(new String(file.getValue(), ISO_8859_1)))
                        .collect(joining()))
                .substring(0, 12);
    }

    private static String take(Map<String, byte[]> sources, String name) {
        return new String(requireNonNull(sources.remove(name), name), UTF_8);
    }

    /** These words are read where the client does not run, so it cannot look them up. */
    private String page(String template) {
        String root = hasServer ? "/" : "./";
        return template.replace("{policy}", POLICY)
                .replace("{root}", root)
                .replace("{folder}", root + folder)
                .replace("{server}", Boolean.toString(hasServer))
                .replace("{title}", escaped(Message.of("title")))
                .replace("{description}", escaped(Message.of("page.description")));
    }

    private String manifest(String template) {
        return template.replace("{folder}", folder)
                .replace("\"{title}\"", quoted(Message.of("title").english()))
                .replace(
                        "\"{description}\"",
                        quoted(Message.of("page.description").english()));
    }

    private ObjectNode workerSettings() {
        ObjectNode settings = Json.object()
                .put("folder", folder)
                .put("routes", hasServer ? String.join("|", ROUTES).replace("{id}", "[^/]+") : "/|/" + PAGE);
        files.keySet().forEach(settings.putArray("files")::add);
        return settings;
    }

    private static String escaped(Message message) {
        return StringUtil.sanitizeXmlString(message.english());
    }

    private static String quoted(String text) {
        return Json.write(TextNode.valueOf(text));
    }
}
