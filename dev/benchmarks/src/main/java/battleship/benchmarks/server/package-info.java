/** Load and faults for the server, on loopback. */
@NullMarked
package battleship.benchmarks.server;

import org.jspecify.annotations.NullMarked;
