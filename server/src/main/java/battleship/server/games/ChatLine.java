package battleship.server.games;

import battleship.rules.Seat;

/**
 * Something that a player has said in a game.
 *
 * @param number its place in the game's chat, from 1
 * @param seat who said it
 * @param isTyped false for a reaction
 * @param words the text, or the reaction's name; empty once its player is forgotten
 * @param keyHash of its idempotency key, or empty
 */
public record ChatLine(int number, Seat seat, boolean isTyped, String words, String keyHash) {}
