package battleship.formats;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a fleet file's lines have a size. By itself, {@code G4 H 4} could also be the two cells G4 and H4. */
enum SizeColumn {
    AFTER_THE_DIRECTION("(?<way>[HVUDLR])\\W++(?<size>\\d++)"),
    BEFORE_THE_DIRECTION("(?<size>\\d++)\\W++(?<way>[HVUDLR])");

    private final Pattern line;

    SizeColumn(String afterTheCell) {
        line = Pattern.compile("(?:.*\\p{L}{2}[^\\p{L}\\w]++|[^\\p{L}\\w]*+)(?<letter>\\p{L})\\W*+(?<number>\\d++)\\W++"
                + afterTheCell + "\\W*+");
    }

    /** The column that one of these keys surely has, which settles it for the others. */
    static Optional<SizeColumn> shownBy(List<String> keys) {
        return Arrays.stream(values())
                .filter(column -> keys.stream().anyMatch(column::isSurelyIn))
                .findFirst();
    }

    /** The key, with a word before its size that says what it is. */
    String explain(String key) {
        Matcher fields = line.matcher(key);
        return fields.matches()
                ? new StringBuilder(key).insert(fields.start("size"), "SIZE ").toString()
                : key;
    }

    /** As two cells, the fields would share neither row nor column. */
    private boolean isSurelyIn(String key) {
        Matcher fields = line.matcher(key);
        return fields.matches()
                && !fields.group("letter").equals(fields.group("way"))
                && !fields.group("number").equals(fields.group("size"));
    }
}
