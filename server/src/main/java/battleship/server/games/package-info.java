/** The games that a server is running. Internal: not part of the API. */
@NullMarked
package battleship.server.games;

import org.jspecify.annotations.NullMarked;
