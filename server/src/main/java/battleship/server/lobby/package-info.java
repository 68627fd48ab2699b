/** Making games and taking seats. Internal: not part of the API. */
@NullMarked
package battleship.server.lobby;

import org.jspecify.annotations.NullMarked;
