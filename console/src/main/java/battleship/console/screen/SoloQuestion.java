package battleship.console.screen;

import battleship.rules.Refusal;
import java.util.List;

/** A prompt of the solo game, which has its own words for bad input. */
interface SoloQuestion extends Question {
    @Override
    default Screen refusing(Refusal refusal) {
        return saying(List.of("Sorry but that is not a valid input", refusal.message()));
    }
}
