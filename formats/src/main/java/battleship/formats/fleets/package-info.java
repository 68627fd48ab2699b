/** Internal: fleet files, and ships typed at the prompt. */
@NullMarked
package battleship.formats.fleets;

import org.jspecify.annotations.NullMarked;
