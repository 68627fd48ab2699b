/** A finished game, graded and put into words. */
@NullMarked
package battleship.terminal.review;

import org.jspecify.annotations.NullMarked;
