/** The expert level: see docs/solver.md. Internal: not part of the API. */
@NullMarked
package battleship.solver.expert;

import org.jspecify.annotations.NullMarked;
