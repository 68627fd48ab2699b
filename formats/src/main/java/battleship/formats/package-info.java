/** Internal: rules files, and small things that the other formats share. */
@NullMarked
package battleship.formats;

import org.jspecify.annotations.NullMarked;
