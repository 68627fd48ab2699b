package battleship.dojo.solo;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import battleship.formats.Shell;
import battleship.formats.input.BadInput;
import battleship.formats.input.TextFile;
import battleship.formats.json.Json;
import battleship.rules.text.Text;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One student's file or folder, which is named for them. Nothing here follows a link or runs their code.
 *
 * @param path where it is
 */
record Submission(Path path) {
    static final String PACKAGES = "node_modules";

    private static final Map<String, String> RUNNERS =
            Map.of("py", "python3", "js", "node", "mjs", "node", "cjs", "node");
    /** Among several programs, the one to run, without its ending. */
    private static final List<String> STARTS = List.of("main", "index", "battleship", "game", "app");

    private static final Pattern CLUTTER =
            Pattern.compile("(?is)\\..*|__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini|.*~");
    private static final Pattern NOBODYS =
            Pattern.compile("(?i)" + PACKAGES + "|package(-lock)?\\.json|README(\\.\\w+)?|.*\\.csv");
    private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");
    private static final int DEEPEST = 12;

    /**
     * How to start a game.
     *
     * @param command a command line, or the main class of the sources
     * @param javaSources what must be compiled first
     */
    record Start(String command, List<Path> javaSources) {}

    static List<Submission> allIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BadInput("This is not a folder. Name one with a file or a folder for each student.").in(folder);
        }
        try {
            List<Submission> all = contents(folder.toRealPath()).stream()
                    .filter(path -> !NOBODYS.matcher(name(path)).matches())
                    .map(Submission::new)
                    .toList();
            if (all.isEmpty()) {
                throw new BadInput("The folder has no submissions.").in(folder);
            }
            return all;
        } catch (IOException failure) {
            throw BadInput.of(failure).in(folder);
        }
    }

    String student() {
        return Text.visible(Files.isDirectory(path) ? name(path) : StringUtils.substringBeforeLast(name(path), "."));
    }

    /** Where its game is run. Unpacking an archive often leaves one folder in another. */
    Path folder() throws IOException {
        if (Files.isSymbolicLink(path)) {
            throw new BadInput("It is a link, which could lead anywhere. Put the work itself in the folder.");
        }
        if (!Files.isDirectory(path)) {
            return path.resolveSibling(".").normalize();
        }
        List<Path> contents = contents(path);
        return contents.size() == 1 && Files.isDirectory(contents.get(0), NOFOLLOW_LINKS)
                ? new Submission(contents.get(0)).folder()
                : path;
    }

    Start start() throws IOException {
        boolean isFolder = Files.isDirectory(path);
        List<Path> files = (isFolder ? contents(folder()) : List.of(path))
                .stream().filter(Submission::isFile).toList();
        Optional<String> script = files.stream()
                .filter(file -> isFolder && name(file).matches("run(\\.sh)?"))
                .findFirst()
                .map(file -> (Files.isExecutable(file) ? "" : "sh ") + "./" + name(file));
        if (script.isEmpty() && files.contains(folder().resolve("package.json"))) {
            script = npmScript(folder().resolve("package.json"));
        }
        if (script.isPresent()) {
            return new Start(script.get(), List.of());
        }
        List<Path> sources = javaSources();
        if (!sources.isEmpty()) {
            Path main = oneOf(sources.stream()
                    .filter(file -> MAIN.matcher(read(file)).find())
                    .toList());
            String prefix = PACKAGE.matcher(read(main))
                    .results()
                    .findFirst()
                    .map(found -> found.group(1) + ".")
                    .orElse("");
            return new Start(prefix + stem(main), sources);
        }
        Path program = oneOf(files.stream()
                .filter(file -> RUNNERS.containsKey(ending(file)) && !stem(file).matches("test_.*|.*\\.(test|config)"))
                .toList());
        return new Start(RUNNERS.get(ending(program)) + " " + Shell.quote("./" + name(program)), List.of());
    }

    /** Starting npm takes longer than a whole game, so a script that only starts Node.js is run without it. */
    private static Optional<String> npmScript(Path file) {
        JsonNode scripts = TextFile.read(file, Json::readObject).path("scripts");
        return Stream.of("start-game", "start").filter(scripts::has).findFirst().map(name -> {
            String script = scripts.path(name).asText();
            return script.matches("node [\\w./ =-]+") && !scripts.has("pre" + name)
                    ? script
                    : "npm run --silent " + name;
        });
    }

    private List<Path> javaSources() throws IOException {
        try (Stream<Path> all = Files.walk(path, DEEPEST)) {
            return all.filter(file -> isFile(file)
                            && ending(file).equals("java")
                            && !stem(file).matches("\\..*|.*Tests?"))
                    .filter(file -> !("/" + path.relativize(file)).matches(".*/(tests?|" + PACKAGES + "|\\.[^/]*)/.*"))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    private static Path oneOf(List<Path> programs) {
        return STARTS.stream()
                .flatMap(start -> programs.stream().filter(file -> stem(file).equalsIgnoreCase(start)))
                .findFirst()
                .or(() -> programs.stream().filter(any -> programs.size() == 1).findFirst())
                .orElseThrow(() -> new BadInput(
                        programs.isEmpty()
                                ? "It has no game to start: a package.json with start-game, a .js, .py or .java file,"
                                        + " or a script called run. An archive must be unpacked first."
                                : "It has " + programs.size()
                                        + " programs. Call the one to start main, or add a script called run."));
    }

    private static String read(Path file) {
        return TextFile.read(file, text -> text);
    }

    private static boolean isFile(Path path) {
        return Files.isRegularFile(path, NOFOLLOW_LINKS);
    }

    private static List<Path> contents(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(path -> !CLUTTER.matcher(name(path)).matches())
                    .sorted()
                    .toList();
        }
    }

    private static String ending(Path file) {
        return StringUtils.substringAfterLast(name(file), ".");
    }

    private static String stem(Path file) {
        return StringUtils.substringBeforeLast(name(file), ".");
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
