/** Internal: views as lines of text. */
@NullMarked
package battleship.console.draw;

import org.jspecify.annotations.NullMarked;
