/**
 * Battleship for Java programs. Start with {@link battleship.api.Game}. Later releases keep programs that use this
 * package working.
 */
@NullMarked
package battleship.api;

import org.jspecify.annotations.NullMarked;
