/** Internal: finds a board that is drawn in a file. */
@NullMarked
package battleship.formats.pictures;

import org.jspecify.annotations.NullMarked;
