/** The full-screen game. Internal: not part of the API. */
@NullMarked
package battleship.terminal.screen;

import org.jspecify.annotations.NullMarked;
