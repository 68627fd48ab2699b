/** The commands that play on a server. */
@NullMarked
package battleship.app.online;

import org.jspecify.annotations.NullMarked;
