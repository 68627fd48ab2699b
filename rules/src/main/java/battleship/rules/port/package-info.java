/** Internal: what a screen talks to, wherever the game is being refereed. */
@NullMarked
package battleship.rules.port;

import org.jspecify.annotations.NullMarked;
