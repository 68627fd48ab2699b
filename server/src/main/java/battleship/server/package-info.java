/** The server. Internal: its API is HTTP. */
@NullMarked
package battleship.server;

import org.jspecify.annotations.NullMarked;
