/** What players say in a game. Internal: not part of the API. */
@NullMarked
package battleship.server.chat;

import org.jspecify.annotations.NullMarked;
