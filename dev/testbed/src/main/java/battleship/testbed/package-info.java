/** Real parts for tests and benchmarks. Not shipped. */
@NullMarked
package battleship.testbed;

import org.jspecify.annotations.NullMarked;
