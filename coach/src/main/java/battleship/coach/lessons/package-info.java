/** Lessons that are played on the board. */
@NullMarked
package battleship.coach.lessons;

import org.jspecify.annotations.NullMarked;
