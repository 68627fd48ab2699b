/** Both ends of the bot protocol. Internal: not part of the API. */
@NullMarked
package battleship.arena.bot;

import org.jspecify.annotations.NullMarked;
