/** The commands that play on this machine. */
@NullMarked
package battleship.app.play;

import org.jspecify.annotations.NullMarked;
