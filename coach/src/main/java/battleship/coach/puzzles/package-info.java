/** Making, choosing, asking and explaining puzzles. */
@NullMarked
package battleship.coach.puzzles;

import org.jspecify.annotations.NullMarked;
