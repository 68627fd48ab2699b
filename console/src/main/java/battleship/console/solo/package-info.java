/** The solo game's emoji board. This package is public API. */
@NullMarked
package battleship.console.solo;

import org.jspecify.annotations.NullMarked;
