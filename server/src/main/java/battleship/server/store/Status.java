package battleship.server.store;

import battleship.rules.game.Phase;
import java.util.Optional;

/**
 * What games are searched by.
 *
 * @param phase how far the game has come
 * @param dueAt when a server must look at it if no player has moved: for a clock or a computer's turn
 */
public record Status(Phase phase, Optional<Long> dueAt) {}
