/** Players and their keys. Internal: not part of the API. */
@NullMarked
package battleship.server.players;

import org.jspecify.annotations.NullMarked;
