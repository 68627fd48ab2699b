/** The server's time, its threads, and the sharing of the solver. Internal. */
@NullMarked
package battleship.server.work;

import org.jspecify.annotations.NullMarked;
