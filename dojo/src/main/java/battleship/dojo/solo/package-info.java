/** Internal: plays a student's solo game from outside, and reports on each point of the assignment. */
@NullMarked
package battleship.dojo.solo;

import org.jspecify.annotations.NullMarked;
