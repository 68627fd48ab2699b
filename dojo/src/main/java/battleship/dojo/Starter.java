package battleship.dojo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.Objects.requireNonNull;

import battleship.formats.ClassPath;
import battleship.formats.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a pair begins with: the brief, an empty game that speaks the protocol, and one red test. */
public enum Starter {
    JAVA(
            "mvn -q test",
            "javac -d out src/main/java/*.java && battleship dojo test \"java -cp out Main\"",
            "found.findFirst().orElse(otherwise)"),
    PYTHON("python3 -m unittest", "battleship dojo test \"python3 main.py\"", "next(iter(found), otherwise)"),
    JAVASCRIPT("node --test", "battleship dojo test \"node main.js\"", "const [first = otherwise] = found");

    public static final String BRIEF = "README.md";

    private final String testCommand;
    private final String stepsCommand;
    private final String search;

    Starter(String testCommand, String stepsCommand, String search) {
        this.testCommand = testCommand;
        this.stepsCommand = stepsCommand;
        this.search = search;
    }

    /** Runs the pair's own tests. */
    public String testCommand() {
        return testCommand;
    }

    /**
     * Writes nothing if any of its files is there already.
     *
     * @param battleship a command line that runs this program from any folder
     */
    public void writeTo(Path folder, String battleship) throws IOException {
        Map<Path, String> files = new LinkedHashMap<>();
        files.put(
                folder.resolve(BRIEF),
                resource("brief.md")
                        .replace("{test}", testCommand)
                        .replace("{steps}", stepsCommand)
                        .replace("{search}", search)
                        .replace("{battleship}", battleship));
        for (String name : files()) {
            files.put(folder.resolve(name), resource("starters/" + this + "/" + name));
        }
        files.keySet().forEach(Starter::requireRoomFor);
        for (Map.Entry<Path, String> file : files.entrySet()) {
            try {
                Files.createDirectories(
                        requireNonNull(file.getKey().toAbsolutePath().getParent()));
                Files.writeString(file.getKey(), file.getValue(), CREATE_NEW);
            } catch (IOException failure) {
                throw new IOException(
                        "Cannot write " + file.getKey() + ": " + BadInput.describe(failure) + ".", failure);
            }
        }
    }

    private List<String> files() {
        return switch (this) {
            case JAVA ->
                List.of("pom.xml", "src/main/java/Game.java", "src/main/java/Main.java", "src/test/java/GameTest.java");
            case PYTHON -> List.of("game.py", "main.py", "test_game.py");
            case JAVASCRIPT -> List.of("package.json", "game.js", "main.js", "game.test.js");
        };
    }

    private static void requireRoomFor(Path file) {
        for (Path path = file; path != null; path = path.getParent()) {
            if (Files.exists(path, NOFOLLOW_LINKS) && (path.equals(file) || !Files.isDirectory(path))) {
                throw new BadInput(path + " is there already, so nothing was written. Name a new folder.");
            }
        }
    }

    private static String resource(String name) {
        return new String(ClassPath.read(Starter.class, name), UTF_8);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
