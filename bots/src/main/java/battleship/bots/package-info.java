/** Both ends of the bot protocol. Internal: not part of the API. */
@NullMarked
package battleship.bots;

import org.jspecify.annotations.NullMarked;
