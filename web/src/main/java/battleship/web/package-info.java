/** Internal: what the browser asks of the game, as JSON. The server and the compiled engine give the same answers. */
@NullMarked
package battleship.web;

import org.jspecify.annotations.NullMarked;
