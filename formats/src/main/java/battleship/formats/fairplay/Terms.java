package battleship.formats.fairplay;

import battleship.rules.Rules;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;

/**
 * What a player agrees to on taking a seat.
 *
 * @param rules the rule set
 * @param seas where the fleets lie
 * @param attribution whether hits are anonymous
 * @param teams how many teams there are, or 0 with none
 * @param clockSeconds the time for a turn, or 0 with no clock
 */
public record Terms(Rules rules, Seas seas, Attribution attribution, int teams, int clockSeconds) {

    /** A game for two with no clock. */
    public Terms(Rules rules) {
        this(rules, Seas.SEPARATE, Attribution.NAMED, 0, 0);
    }

    public static Terms of(Setup setup, int clockSeconds) {
        return new Terms(
                setup.rules(),
                setup.seas(),
                setup.attribution(),
                setup.teams().partnerships().size(),
                clockSeconds);
    }
}
