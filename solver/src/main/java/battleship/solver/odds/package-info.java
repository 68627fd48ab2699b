/** Counts the layouts that agree with what has been said. Internal: not part of the API. */
@NullMarked
package battleship.solver.odds;

import org.jspecify.annotations.NullMarked;
