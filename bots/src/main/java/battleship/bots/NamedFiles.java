package battleship.bots;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the files and folders that a command line names, without running it. */
final class NamedFiles {
    private static final Pattern PART = Pattern.compile("'([^']*+)'|\"([^\"]*+)\"|\\\\(.)|([^\\s'\"\\\\;&|<>()]++)");
    private static final Pattern WORD = Pattern.compile("(?:" + PART + ")++");

    private NamedFiles() {}

    /** Those that exist, in order, as absolute paths. */
    static List<Path> in(String command) {
        List<String> words = WORD.matcher(command)
                .results()
                .map(word -> PART.matcher(word.group()).replaceAll("$1$2$3$4"))
                .toList();
        // A first word with no slash is looked up on the PATH, even if a file here has that name.
        return words.stream()
                .skip(!words.isEmpty() && words.get(0).contains("/") ? 0 : 1)
                .filter(word -> !word.isEmpty())
                .map(File::new)
                .filter(file -> file.isFile() || file.isDirectory())
                .map(file -> file.toPath().toAbsolutePath().normalize())
                .toList();
    }
}
