/** What the coach remembers of a player. */
@NullMarked
package battleship.coach.progress;

import org.jspecify.annotations.NullMarked;
