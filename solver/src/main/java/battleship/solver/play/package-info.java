/** Internal: the computer players. They are given views, so they cannot cheat. */
@NullMarked
package battleship.solver.play;

import org.jspecify.annotations.NullMarked;
