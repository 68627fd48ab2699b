package battleship.dojo.check;

import java.nio.file.Path;

/**
 * A conditional, or a disguise for one.
 *
 * @param file where it is
 * @param line from 1
 * @param construct its kind
 * @param code the keyword, operator or name that gave it away
 */
public record Finding(Path file, int line, Construct construct, String code) {
    @Override
    public String toString() {
        return file + ":" + line + ": " + construct.describe(code);
    }
}
