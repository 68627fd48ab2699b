/** Internal: splits the lines that people write into words, and sets titles and comments aside. */
@NullMarked
package battleship.formats.lines;

import org.jspecify.annotations.NullMarked;
