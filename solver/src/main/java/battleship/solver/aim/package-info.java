/** Internal: choosing where to fire at one fleet. */
@NullMarked
package battleship.solver.aim;

import org.jspecify.annotations.NullMarked;
