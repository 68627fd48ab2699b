package battleship.formats.fairplay;

import battleship.rules.Rules;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;

/**
 * What a player agrees to on taking a seat.
 *
 * @param rules the rule set
 * @param seas where the fleets lie
 * @param attribution whether hits are anonymous
 * @param clockSeconds the time for a turn, or 0 with no clock
 */
public record Terms(Rules rules, Seas seas, Attribution attribution, int clockSeconds) {}
