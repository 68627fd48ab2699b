/** Players who come back. */
@NullMarked
package battleship.server.players;

import org.jspecify.annotations.NullMarked;
