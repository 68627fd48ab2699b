package battleship.server.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import battleship.formats.ClassPath;
import battleship.formats.Sha256;
import battleship.rules.words.Message;
import battleship.server.site.Site;
import io.javalin.http.ContentType;
import java.util.HashMap;
import java.util.Map;

/**
 * The browser game and the API's description. Javalin's own static files are tagged by date and size, and every build
 * of the jar has the same dates, so a browser could keep a file from before an upgrade. These are tagged by content.
 */
public final class StaticFiles {
    private static final String DESCRIPTION = "api/openapi.json";
    private static final Map<String, Reply> REPLIES = replies();

    private StaticFiles() {}

    /** A file of another version is not found, and is never answered with this version's. */
    public static Reply at(String path) {
        Reply reply = REPLIES.get(path);
        if (reply == null) {
            throw new Problem(404, Message.of("problem.no-such-file"));
        }
        return reply;
    }

    public static Reply description() {
        return at(DESCRIPTION);
    }

    private static Map<String, Reply> replies() {
        Site site = Site.served();
        Map<String, Reply> replies = new HashMap<>();
        site.files().forEach((path, content) -> {
            Reply reply = tagged(path, content)
                    .withHeader("Content-Security-Policy", Site.POLICY + "; frame-ancestors 'none'");
            replies.put(path.replace(site.folder(), "static/"), reply);
            if (path.startsWith(site.folder())) {
                replies.put(path, reply.withHeader("Cache-Control", "max-age=31536000, immutable"));
            }
        });
        replies.put(
                DESCRIPTION, tagged(DESCRIPTION, ClassPath.read(StaticFiles.class, "/battleship/server/openapi.json")));
        return replies;
    }

    private static Reply tagged(String path, byte[] content) {
        String type = requireNonNull(ContentType.mimeTypeByExtension(path.substring(path.lastIndexOf('.') + 1)));
        String tag = Sha256.hex(new String(content, ISO_8859_1)).substring(0, 16);
        return Reply.bytes(path.endsWith(".png") ? type : type + "; charset=utf-8", content)
                .withHeader("ETag", "W/\"" + tag + "\"")
                .withHeader("Cache-Control", "no-cache")
                .withHeader("Vary", "Accept-Encoding")
                .withHeader("Referrer-Policy", "no-referrer");
    }
}
