package battleship.formats.fairplay;

import battleship.rules.words.Message;

/** Something that no honest server does. A player's notes keep these by name. */
enum Fault {
    TERMS_CHANGED(Message.of("fair-play.terms-changed")),
    PLAYER_CHANGED(Message.of("fair-play.player-changed")),
    WRONG_SEAT(Message.of("fair-play.wrong-seat")),
    ANSWER_CHANGED(Message.of("fair-play.answer-changed")),
    PAST_CHANGED(Message.of("fair-play.past-changed")),
    WRONG_TURN(Message.of("fair-play.wrong-turn")),
    COMMITMENT_MISSING(Message.of("fair-play.commitment-missing")),
    COMMITMENT_CHANGED(Message.of("fair-play.commitment-changed")),
    FLEET_MOVED(Message.of("fair-play.fleet-moved")),
    FLEET_SWAPPED(Message.of("fair-play.fleet-swapped")),
    SHOT_SWAPPED(Message.of("fair-play.shot-swapped")),
    RESIGNATION_DROPPED(Message.of("fair-play.resignation-dropped")),
    WRONGLY_PUT_OUT(Message.of("fair-play.wrongly-put-out"));

    @SuppressWarnings("ImmutableEnumChecker") // A message is immutable, but the checker cannot see into its map.
    final Message sentence;

    Fault(Message sentence) {
        this.sentence = sentence;
    }
}
