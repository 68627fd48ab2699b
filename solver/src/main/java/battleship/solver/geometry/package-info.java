/** Internal: a rule set as flat tables of numbers. */
@NullMarked
package battleship.solver.geometry;

import org.jspecify.annotations.NullMarked;
