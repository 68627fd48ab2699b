package battleship.server.games;

import battleship.rules.Seat;

/**
 * The seat that a request with an idempotency key was given.
 *
 * @param keyHash of the key
 * @param requestHash of the route and the body
 * @param game the game's id
 * @param seat the seat
 */
public record Receipt(String keyHash, String requestHash, String game, Seat seat) {}
