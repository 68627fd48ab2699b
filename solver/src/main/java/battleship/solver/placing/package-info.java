/** Internal: the tuned fleet generator. */
@NullMarked
package battleship.solver.placing;

import org.jspecify.annotations.NullMarked;
