package battleship.formats.fairplay;

import battleship.rules.Seat;
import battleship.rules.game.View;
import java.util.Map;

/**
 * A view, with what a server adds to it that can be checked.
 *
 * @param view the view
 * @param terms what it says was agreed
 * @param commitments each fleet's, once the battle has begun
 * @param salts those that open them, at the end
 */
public record ServerView(View view, Terms terms, Map<Seat, String> commitments, Map<Seat, String> salts) {}
