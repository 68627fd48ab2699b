package battleship.terminal.online;

import battleship.formats.input.MessageException;
import battleship.rules.words.Message;

/** The server will have no more of this user, and asking again cannot help. No screen catches it: the program ends. */
public final class ShutOut extends MessageException {
    ShutOut(Message why) {
        super(why);
    }
}
