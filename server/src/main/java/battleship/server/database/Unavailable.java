package battleship.server.database;

import battleship.formats.input.MessageException;
import battleship.rules.words.Message;

/** The server cannot do something just now, and the same request may be sent again. */
public final class Unavailable extends MessageException {
    public Unavailable(Message detail) {
        super(detail);
    }
}
