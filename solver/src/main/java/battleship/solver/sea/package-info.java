/** Internal: a rule set as flat tables of numbers. */
@NullMarked
package battleship.solver.sea;

import org.jspecify.annotations.NullMarked;
