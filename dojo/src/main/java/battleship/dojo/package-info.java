/** Internal: the kata's brief and starters. */
@NullMarked
package battleship.dojo;

import org.jspecify.annotations.NullMarked;
