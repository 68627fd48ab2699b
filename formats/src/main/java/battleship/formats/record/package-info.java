/** Internal: saved games, as JSON Lines. */
@NullMarked
package battleship.formats.record;

import org.jspecify.annotations.NullMarked;
