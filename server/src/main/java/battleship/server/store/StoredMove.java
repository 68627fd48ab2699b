package battleship.server.store;

/**
 * One move of a game.
 *
 * @param version the game's version after it, from 1
 * @param move as in a line of a record
 * @param secret a fleet's salt, the game that someone left a queue for, or empty
 * @param madeAt when, in milliseconds
 */
public record StoredMove(int version, String move, String secret, long madeAt) {}
