/** Trains the expert's judge by self-play. */
@NullMarked
package battleship.benchmarks.training;

import org.jspecify.annotations.NullMarked;
