/** Internal: the measurements behind docs/benchmarks.md. */
@NullMarked
package battleship.benchmarks;

import org.jspecify.annotations.NullMarked;
