package battleship.formats;

import battleship.rules.words.Message;
import java.io.File;
import java.nio.file.Path;

/** Command lines that a user is given to run. */
public final class Shell {
    private Shell() {}

    /** As a POSIX shell reads it, or on Windows as its own do. */
    public static String quote(String word) {
        if (word.matches("[\\w./:=-]+")) {
            return word;
        }
        return File.separatorChar == '\\' ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }

    /** What a player can do with a finished game's record. */
    public static Message lookingBackAt(Path record) {
        return Message.of("record.looking-back").with("file", quote(record.toString()));
    }
}
