package battleship.formats.input;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A file or a request that cannot be used. The message names the cause and is safe to show. */
public final class BadInput extends MessageException {
    public BadInput(Message sentence) {
        super(sentence);
    }

    /** For a bot's author or a server's operator, who are not addressed through the catalogue. */
    public BadInput(String message) {
        this(Message.verbatim(Text.visible(message)));
    }

    public static BadInput of(IOException failure) {
        return new BadInput(Message.of("file.failure").with("cause", describe(failure)));
    }

    public static BadInput atLine(int line, Message fault) {
        return new BadInput(Message.of("file.at-line").with("line", line).with("fault", fault));
    }

    public static BadInput atLine(int line, String message) {
        return atLine(line, Message.verbatim(Text.visible(message)));
    }

    /** The same fault, saying where it was found. */
    public BadInput in(Object source) {
        return new BadInput(Message.of("file.in")
                .with("file", Text.visible(source.toString()))
                .with("fault", sentence()));
    }

    /** What the system said, without the Java around it. */
    public static Message describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Message.of("file.not-found");
        }
        if (failure instanceof AccessDeniedException) {
            return Message.of("file.denied");
        }
        if (failure instanceof FileAlreadyExistsException) {
            return Message.of("file.in-the-way");
        }
        return Message.verbatim(Text.visible(String.valueOf(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage())));
    }
}
