/** Internal: the tuned fleet generator, and ways to hide. */
@NullMarked
package battleship.solver.placing;

import org.jspecify.annotations.NullMarked;
