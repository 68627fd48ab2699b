/** Internal: finds the conditionals in source files. */
@NullMarked
package battleship.dojo.check;

import org.jspecify.annotations.NullMarked;
