package battleship.formats.catalogue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Java or JavaScript file, read just well enough to find the messages that it names. */
record Source(String name, String text) {
    private static final Pattern JAVA_USE =
            Pattern.compile("\\bMessage(?:\\s*\\.of\\(\\s*(?:\"([^\"]*)\"\\s*(?=\\)))?|::of)");
    private static final Pattern JAVA_ARGUMENT = Pattern.compile("\\s*\\.with(?:Texts)?\\(\\s*\"(\\w+)\"");
    private static final Pattern SCRIPT_USE =
            Pattern.compile("(?<![\\w.]|function )t\\(\\s*(?:\"([^\"]*)\"\\s*(?=[,)]))?");
    private static final Pattern SCRIPT_ARGUMENT = Pattern.compile("\\s*(\\w+)");
    private static final Pattern STRING = Pattern.compile("\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)'");

    /** A key that is not a literal is empty. */
    record Use(String place, String key, Set<String> arguments) {}

    /** The code that is shipped, but for the browser's reader of the catalogue. */
    static List<Source> shipped() throws IOException {
        List<Source> sources = new ArrayList<>();
        try (Stream<Path> modules = Files.list(Path.of(".."))) {
            for (Path main : modules.map(module -> module.resolve("src/main"))
                    .filter(Files::isDirectory)
                    .toList()) {
                try (Stream<Path> files = Files.walk(main)) {
                    for (Path file : files.toList()) {
                        String name = Path.of("..").relativize(file).toString().replace('\\', '/');
                        if (name.matches(".*\\.(java|js)") && !name.endsWith("core/messages.js")) {
                            sources.add(new Source(name, Files.readString(file)));
                        }
                    }
                }
            }
        }
        return sources;
    }

    List<Use> uses() {
        boolean java = name.endsWith(".java");
        return (java ? JAVA_USE : SCRIPT_USE)
                .matcher(text)
                .results()
                .map(use -> use.group(1) == null
                        ? new Use(place(use.start()), "", Set.of())
                        : new Use(
                                place(use.start()),
                                use.group(1),
                                java ? chained(use.end() + 1) : properties(use.end())))
                .toList();
    }

    String place(int position) {
        return name + ":"
                + (text.substring(0, position).chars().filter(c -> c == '\n').count() + 1);
    }

    private Set<String> chained(int start) {
        Set<String> names = new TreeSet<>();
        Matcher with = JAVA_ARGUMENT.matcher(text);
        for (int at = start; with.region(at, text.length()).lookingAt(); at = next(")", with.end()) + 1) {
            names.add(with.group(1));
        }
        return names;
    }

    private Set<String> properties(int start) {
        Set<String> names = new TreeSet<>();
        Matcher property = SCRIPT_ARGUMENT.matcher(text);
        int at = next("{)", start);
        while ("{,".indexOf(text.charAt(at)) >= 0
                && property.region(at + 1, text.length()).lookingAt()) {
            names.add(property.group(1));
            at = next(",}", property.end());
        }
        return names;
    }

    /** Where one of these characters next stands outside all brackets and strings. */
    private int next(String wanted, int start) {
        Matcher string = STRING.matcher(text);
        int depth = 0;
        int at = start;
        while (depth > 0 || wanted.indexOf(text.charAt(at)) < 0) {
            depth += "([{".indexOf(text.charAt(at)) >= 0 ? 1 : ")]}".indexOf(text.charAt(at)) >= 0 ? -1 : 0;
            at = string.region(at, text.length()).lookingAt() ? string.end() : at + 1;
        }
        return at;
    }
}
