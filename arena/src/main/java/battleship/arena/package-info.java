/** Measures bots. Internal: not part of the API. */
@NullMarked
package battleship.arena;

import org.jspecify.annotations.NullMarked;
