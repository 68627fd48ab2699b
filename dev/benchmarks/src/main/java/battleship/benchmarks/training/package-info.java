/** Trains the expert's scorer by self-play. */
@NullMarked
package battleship.benchmarks.training;

import org.jspecify.annotations.NullMarked;
