package battleship.formats.input;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A file or a request that cannot be used. The message names the cause and is safe to show. */
public final class BadInput extends RuntimeException {
    private final Message sentence;

    public BadInput(Message sentence) {
        super(Text.visible(sentence.english()), null, false, false);
        this.sentence = sentence;
    }

    public BadInput(String message) {
        this(Message.verbatim(message));
    }

    public Message sentence() {
        return sentence;
    }

    public static BadInput atLine(int line, String message) {
        return new BadInput("line " + line + ": " + message);
    }

    /** The same fault, saying where it was found. */
    public BadInput in(Object source) {
        return new BadInput(source + ": " + getMessage());
    }

    /** What the system said, without the Java around it. */
    public static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "No such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "Permission denied";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "A file is in the way";
        }
        return String.valueOf(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
    }
}
