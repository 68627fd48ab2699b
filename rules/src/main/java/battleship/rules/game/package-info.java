/**
 * Internal: a game as a fold. An immutable {@link battleship.rules.game.Game} takes a move and gives a new game or a
 * refusal, and a {@link battleship.rules.game.View} is what one seat has been told.
 */
@NullMarked
package battleship.rules.game;

import org.jspecify.annotations.NullMarked;
