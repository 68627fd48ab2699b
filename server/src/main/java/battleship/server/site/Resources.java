package battleship.server.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import battleship.formats.ClassPath;
import battleship.formats.Languages;
import battleship.rules.words.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds the browser client's files on the class path, where more than one module has some. */
final class Resources {
    private static final String FOLDER = "battleship/web/";
    private static final Pattern COMMENT = Pattern.compile("(?s:/\\*\\*.*?\\*/)|(?m:^ *// .*\\n)");
    private static final ClassLoader LOADER = Resources.class.getClassLoader();
    private static final Map<String, String> LIBRARIES = Map.of(
            "lib/preact.js", "META-INF/resources/webjars/preact/10.28.0/dist/preact.module.js",
            "lib/hooks.js", "META-INF/resources/webjars/preact/10.28.0/hooks/dist/hooks.module.js",
            "lib/htm.js", "META-INF/resources/_static/htm/3.1.1/dist/htm.module.js");

    private Resources() {}

    static SortedMap<String, byte[]> all() {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try {
            for (String name : ClassPath.namesIn(FOLDER)) {
                if (name.matches(".*\\.(html|js|json|css|svg|png)")) {
                    byte[] content = read(FOLDER + name);
                    files.put(
                            name,
                            name.endsWith(".js") && !name.endsWith("compiled.js") ? withoutComments(content) : content);
                }
            }
            for (Map.Entry<String, String> library : LIBRARIES.entrySet()) {
                files.put(library.getKey(), read(library.getValue()));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        for (Language language : Languages.all()) {
            files.put("words/" + language.tag() + ".txt", language.file().getBytes(UTF_8));
        }
        return files;
    }

    /** They are a fifth of what a browser would download. */
    private static byte[] withoutComments(byte[] script) {
        return COMMENT.matcher(new String(script, UTF_8)).replaceAll("").getBytes(UTF_8);
    }

    private static byte[] read(String resource) throws IOException {
        try (InputStream in = requireNonNull(LOADER.getResourceAsStream(resource), resource)) {
            return in.readAllBytes();
        }
    }
}
