/** The client of a server. Internal: not part of the API. */
@NullMarked
package battleship.terminal.online;

import org.jspecify.annotations.NullMarked;
