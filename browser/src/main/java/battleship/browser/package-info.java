/** Internal: the way into the compiled game, and what it has in place of the parts of Java that a browser lacks. */
@NullMarked
package battleship.browser;

import org.jspecify.annotations.NullMarked;
