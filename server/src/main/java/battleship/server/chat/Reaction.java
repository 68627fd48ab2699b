package battleship.server.chat;

/** What may be said in any game. A client shows each in its reader's language. */
public enum Reaction {
    GOOD_LUCK,
    NICE_SHOT,
    OUCH,
    CLOSE,
    GOOD_GAME,
    THANKS
}
