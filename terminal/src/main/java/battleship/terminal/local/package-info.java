/** Games that this machine hosts. */
@NullMarked
package battleship.terminal.local;

import org.jspecify.annotations.NullMarked;
