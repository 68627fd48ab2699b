/** A bot in a seat beside people, here or on a server. */
@NullMarked
package battleship.terminal.bot;

import org.jspecify.annotations.NullMarked;
