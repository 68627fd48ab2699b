/** The coach in a terminal. It only draws the sheets and passes on what is typed. */
@NullMarked
package battleship.terminal.coach;

import org.jspecify.annotations.NullMarked;
