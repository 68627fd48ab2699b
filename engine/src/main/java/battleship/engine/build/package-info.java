/** Internal: what the compiler to JavaScript is told. None of this runs in a browser. */
@NullMarked
package battleship.engine.build;

import org.jspecify.annotations.NullMarked;
