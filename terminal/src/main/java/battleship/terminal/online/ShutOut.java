package battleship.terminal.online;

import battleship.rules.words.Message;

/** The server will have no more of this user, and asking again cannot help. No screen catches it: the program ends. */
public final class ShutOut extends RuntimeException {
    private final transient Message why;

    ShutOut(Message why) {
        super(why.english());
        this.why = why;
    }

    public Message sentence() {
        return why;
    }
}
