package battleship.server.store;

import battleship.rules.game.Phase;
import java.util.OptionalLong;

/**
 * What is searched for among games.
 *
 * @param phase how far the game has come
 * @param dueAt when a server must act if no player has: for a clock or a computer's turn
 */
public record Standing(Phase phase, OptionalLong dueAt) {}
