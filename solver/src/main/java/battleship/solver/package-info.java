/** Random fleets for any rule set. This package is public API; the packages beneath it are internal. */
@NullMarked
package battleship.solver;

import org.jspecify.annotations.NullMarked;
