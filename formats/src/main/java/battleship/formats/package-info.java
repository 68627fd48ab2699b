/** Internal: the files that people write. */
@NullMarked
package battleship.formats;

import org.jspecify.annotations.NullMarked;
