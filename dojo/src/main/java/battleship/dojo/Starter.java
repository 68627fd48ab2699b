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
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a student begins with: the brief, an empty game, and one red test. */
public final class Starter {
    public static final String BRIEF = "README.md";

    private final Kata kata;
    private final Language language;
    private final Map<String, String> files = new TreeMap<>();

    /** Refuses a language in which the kata has no starter. */
    public Starter(Kata kata, Language language) {
        this.kata = kata;
        this.language = language;
        if (language == Language.ANY) {
            return;
        }
        if (namesIn(kata, language).isEmpty()) {
            throw new BadInput("The " + kata + " kata has no starter for " + language + ". "
                    + Language.advice(Stream.of(Language.values())
                            .filter(other -> !namesIn(kata, other).isEmpty())
                            .toList()));
        }
        for (Object group : List.of("both", kata)) {
            namesIn(group, language).forEach(name -> files.put(name, resource(folder(group, language) + name)));
        }
        if (kata == Kata.SOLO) {
            files.put("board.json", resource("solo/board.json"));
        }
    }

    /** Shows the red test. It is empty if there is only the brief. */
    public String firstCommand() {
        return needsPackages() ? "npm install && " + language.test : language.test;
    }

    private boolean needsPackages() {
        return files.getOrDefault("package.json", "").contains("ependencies");
    }

    private String brief(String battleship) {
        // Each comment has its own line, since zsh and Windows would pass it to a command that is pasted.
        List<String> commands = new ArrayList<>();
        if (needsPackages()) {
            commands.add("# Once, to fetch the packages:\nnpm install");
        }
        if (language != Language.ANY) {
            commands.add("# Your own tests. The first is red:\n" + language.test);
        }
        String quoted = '"' + language.run + '"';
        if (kata == Kata.SOLO) {
            commands.add("# How a board should look. Try it without --debug too:\n"
                    + "battleship solo --print board.json --debug");
            commands.add("# A finished game, to compare with yours:\nbattleship solo");
            if (language != Language.ANY) {
                commands.add("# Your game:\n"
                        + (needsPackages() ? "npm run start-game" : language.afterBuilding(language.run)));
            }
            commands.add("# Checks part 2:\n" + language.afterBuilding("battleship dojo test --kata solo " + quoted));
        } else {
            commands.add("# The steps below:\n" + language.afterBuilding("battleship dojo test " + quoted));
            commands.add("# Lists your conditionals:\nbattleship dojo check .");
        }
        return resource(kata == Kata.SOLO ? "solo/brief.md" : "brief.md")
                .replace("{commands}", String.join("\n", commands))
                .replace("{search}", language.search())
                .replace("{board}", resource("solo/board.json").stripTrailing())
                .replace("{banner}", resource("solo/you-win.txt").stripTrailing())
                .replace("{battleship}", "If `battleship` is not on your path, it stands for `" + battleship + "`.");
    }

    /**
     * Writes nothing if any of its files is there already.
     *
     * @param battleship a command line that runs this program from any folder
     */
    public void writeTo(Path folder, String battleship) throws IOException {
        Map<Path, String> written = new LinkedHashMap<>();
        written.put(folder.resolve(BRIEF), brief(battleship));
        files.forEach((name, text) -> written.put(folder.resolve(name), text));
        written.keySet().forEach(Starter::requireRoomFor);
        for (Map.Entry<Path, String> file : written.entrySet()) {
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

    private static String folder(Object group, Language language) {
        return "starters/" + group + "/" + language + "/";
    }

    /** Each file has an ending, and no folder has. */
    private static List<String> namesIn(Object group, Language language) {
        return ClassPath.namesIn("battleship/dojo/" + folder(group, language)).stream()
                .filter(name -> name.contains("."))
                .toList();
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
}
