/** Sharing the processor between calculations. Internal. */
@NullMarked
package battleship.solver.work;

import org.jspecify.annotations.NullMarked;
