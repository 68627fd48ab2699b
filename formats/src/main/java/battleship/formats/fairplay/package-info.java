/** Checks that a server played fair. It works on views and moves, and does no input or output. */
@NullMarked
package battleship.formats.fairplay;

import org.jspecify.annotations.NullMarked;
