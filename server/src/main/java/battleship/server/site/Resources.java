package battleship.server.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import battleship.rules.words.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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
            for (URL folder : Collections.list(LOADER.getResources(FOLDER))) {
                for (String name : namesIn(folder)) {
                    if (name.matches(".*\\.(html|js|json|css|svg|png)")) {
                        byte[] content = read(FOLDER + name);
                        files.put(
                                name,
                                name.endsWith(".js") && !name.endsWith("compiled.js")
                                        ? withoutComments(content)
                                        : content);
                    }
                }
            }
            for (Map.Entry<String, String> library : LIBRARIES.entrySet()) {
                files.put(library.getKey(), read(library.getValue()));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        files.put("words/en.txt", Language.ENGLISH.file().getBytes(UTF_8));
        return files;
    }

    /** They are a fifth of what a browser would download. */
    private static byte[] withoutComments(byte[] script) {
        return COMMENT.matcher(new String(script, UTF_8)).replaceAll("").getBytes(UTF_8);
    }

    private static List<String> namesIn(URL folder) throws IOException {
        if (folder.openConnection() instanceof JarURLConnection jar) {
            return jar.getJarFile().stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(FOLDER))
                    .map(name -> name.substring(FOLDER.length()))
                    .toList();
        }
        Path root = Path.of(URI.create(folder.toString()));
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .toList();
        }
    }

    private static byte[] read(String resource) throws IOException {
        try (InputStream in = requireNonNull(LOADER.getResourceAsStream(resource), resource)) {
            return in.readAllBytes();
        }
    }
}
