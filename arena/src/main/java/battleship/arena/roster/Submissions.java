package battleship.arena.roster;

import battleship.formats.Shell;
import battleship.formats.input.BadInput;
import battleship.rules.Limit;
import battleship.rules.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A folder in which each file or folder is one entrant's, and is named for them. */
final class Submissions {
    /** What runs a file, by its ending. Any other must be executable. */
    private static final Map<String, String> RUNNERS = Map.of(
            "py",
            "python3",
            "js",
            "node",
            "mjs",
            "node",
            "cjs",
            "node",
            "java",
            "java",
            "jar",
            "java -jar",
            "sh",
            "sh");
    /** Among several programs, the one to run, without its ending. */
    private static final List<String> STARTS = List.of("run", "bot", "main", "starter");

    private static final Pattern CLUTTER =
            Pattern.compile("(?is)\\..*|__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini|README(?:\\.\\w+)?|.*~");

    private Submissions() {}

    static List<Entry> in(Path folder) {
        try {
            return contents(folder.toAbsolutePath().normalize()).stream()
                    .map(Submissions::entry)
                    .toList();
        } catch (IOException failure) {
            throw BadInput.of(failure).in(folder);
        }
    }

    private static Entry entry(Path submission) {
        boolean isFolder = Files.isDirectory(submission);
        String name = Text.cut(Text.visible(isFolder ? name(submission) : stem(submission)), Limit.NAME_LENGTH);
        try {
            return Entry.named(name, isFolder ? commandIn(submission) : command(submission, submission.toString()));
        } catch (IOException failure) {
            return Entry.named(name, "").setAside(BadInput.describe(failure) + ".");
        } catch (BadInput noProgram) {
            return Entry.named(name, "").setAside(noProgram.sentence().english());
        }
    }

    private static String commandIn(Path folder) throws IOException {
        List<Path> contents = contents(folder);
        // Unpacking an archive often leaves one folder in another. A link could lead out of the submission.
        if (contents.size() == 1 && Files.isDirectory(contents.get(0), LinkOption.NOFOLLOW_LINKS)) {
            return commandIn(contents.get(0));
        }
        List<Path> programs = contents.stream()
                .filter(file -> Files.isRegularFile(file) && runner(file).isPresent())
                .toList();
        Path program = STARTS.stream()
                .flatMap(start -> programs.stream().filter(file -> stem(file).equalsIgnoreCase(start)))
                .findFirst()
                .or(() -> programs.size() == 1 ? Optional.of(programs.get(0)) : Optional.empty())
                .orElseThrow(() -> new BadInput(
                        programs.isEmpty()
                                ? "Its folder has no program: a .py, .js, .java, .jar or .sh file, or an executable."
                                : "Its folder has " + programs.size()
                                        + " programs. Call the one to start bot or main, or add a script called run."));
        return "cd " + Shell.quote(folder.toString()) + " && " + command(program, "./" + name(program));
    }

    private static String command(Path file, String path) {
        String runner = runner(file)
                .orElseThrow(() -> new BadInput(Text.quote(name(file))
                        + " is not a program: a .py, .js, .java, .jar or .sh file, or an executable."
                        + " An archive must be unpacked first."));
        return (runner + " " + Shell.quote(path)).strip();
    }

    /** Some disks mark every file as executable, so only one with no ending is taken at its word. */
    private static Optional<String> runner(Path file) {
        String ending = StringUtils.substringAfterLast(name(file), ".").toLowerCase(Locale.ROOT);
        if (Files.isExecutable(file) && (ending.isEmpty() || ending.equals("exe"))) {
            return Optional.of("");
        }
        // A script may have lost its mode in an archive.
        return name(file).equals("run") ? Optional.of("sh") : Optional.ofNullable(RUNNERS.get(ending));
    }

    private static List<Path> contents(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(path -> !CLUTTER.matcher(name(path)).matches())
                    .sorted()
                    .toList();
        }
    }

    private static String stem(Path file) {
        return StringUtils.substringBeforeLast(name(file), ".");
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
