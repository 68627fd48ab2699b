/** Internal: bytes from outside as text, within limits. */
@NullMarked
package battleship.formats.input;

import org.jspecify.annotations.NullMarked;
