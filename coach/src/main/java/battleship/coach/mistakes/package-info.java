/** A player's own games, and the mistakes in them. */
@NullMarked
package battleship.coach.mistakes;

import org.jspecify.annotations.NullMarked;
