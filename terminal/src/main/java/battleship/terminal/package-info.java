/** What every screen in a terminal needs. Internal: not part of the API. */
@NullMarked
package battleship.terminal;

import org.jspecify.annotations.NullMarked;
