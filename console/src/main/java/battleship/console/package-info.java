/** Internal: the game that needs nothing but {@code rules}. */
@NullMarked
package battleship.console;

import org.jspecify.annotations.NullMarked;
