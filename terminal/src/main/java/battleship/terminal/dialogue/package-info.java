/** Feeds screens with what is typed and what a server says. */
@NullMarked
package battleship.terminal.dialogue;

import org.jspecify.annotations.NullMarked;
