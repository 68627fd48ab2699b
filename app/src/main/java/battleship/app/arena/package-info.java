/** The commands for the authors of bots. */
@NullMarked
package battleship.app.arena;

import org.jspecify.annotations.NullMarked;
