package battleship.formats.fairplay;

import battleship.rules.words.Message;

/** Something that no honest server does. A player's notes keep these by name. */
enum Fault {
    TERMS_CHANGED,
    PLAYER_CHANGED,
    WRONG_SEAT,
    ANSWER_CHANGED,
    PAST_CHANGED,
    WRONG_TURN,
    COMMITMENT_MISSING,
    COMMITMENT_CHANGED,
    FLEET_MOVED,
    FLEET_SWAPPED,
    SHOT_SWAPPED,
    RESIGNATION_DROPPED,
    WRONGLY_PUT_OUT,
    IMPOSSIBLE;

    Message sentence() {
        return switch (this) {
            case TERMS_CHANGED -> Message.of("fair-play.terms-changed");
            case PLAYER_CHANGED -> Message.of("fair-play.player-changed");
            case WRONG_SEAT -> Message.of("fair-play.wrong-seat");
            case ANSWER_CHANGED -> Message.of("fair-play.answer-changed");
            case PAST_CHANGED -> Message.of("fair-play.past-changed");
            case WRONG_TURN -> Message.of("fair-play.wrong-turn");
            case COMMITMENT_MISSING -> Message.of("fair-play.commitment-missing");
            case COMMITMENT_CHANGED -> Message.of("fair-play.commitment-changed");
            case FLEET_MOVED -> Message.of("fair-play.fleet-moved");
            case FLEET_SWAPPED -> Message.of("fair-play.fleet-swapped");
            case SHOT_SWAPPED -> Message.of("fair-play.shot-swapped");
            case RESIGNATION_DROPPED -> Message.of("fair-play.resignation-dropped");
            case IMPOSSIBLE -> Message.of("fair-play.impossible");
            case WRONGLY_PUT_OUT -> Message.of("fair-play.wrongly-put-out");
        };
    }
}
