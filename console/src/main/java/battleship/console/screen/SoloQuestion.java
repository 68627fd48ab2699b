package battleship.console.screen;

import battleship.rules.Refusal;
import battleship.rules.words.Message;
import java.util.List;

/** A prompt of the solo game, which has its own words for bad input. */
interface SoloQuestion extends Question {
    @Override
    default Screen refusing(Refusal refusal) {
        return saying(List.of(Message.of("solo.invalid"), refusal.sentence()));
    }
}
