/** Internal: what the page asks of the game. It is compiled for the browser, and runs there in a worker. */
@NullMarked
package battleship.questions;

import org.jspecify.annotations.NullMarked;
