package battleship.formats.fairplay;

/** Something that no honest server does. A player's notes keep these by name. */
enum Fault {
    TERMS_CHANGED("The rules, the seas or the clock are not those that were agreed."),
    PLAYER_CHANGED("A player was changed."),
    WRONG_SEAT("The server showed the game from another seat."),
    ANSWER_CHANGED("An earlier shot or answer was changed."),
    PAST_CHANGED("Something that had already happened was changed."),
    WRONG_TURN("The server said that it was one player's turn, and let another fire."),
    COMMITMENT_MISSING("A fleet had no commitment."),
    COMMITMENT_CHANGED("A commitment was changed."),
    FLEET_MOVED("A fleet is not the one that was committed to."),
    FLEET_SWAPPED("Your fleet is not the one that you sent."),
    SHOT_SWAPPED("The server accepted a shot of yours, and did not play it as you sent it."),
    RESIGNATION_DROPPED("The server accepted your resignation, and did not play it."),
    WRONGLY_PUT_OUT("A player was put out for a reason that cannot be true.");

    final String sentence;

    Fault(String sentence) {
        this.sentence = sentence;
    }
}
