/** Internal: the briefs and the starters. */
@NullMarked
package battleship.dojo;

import org.jspecify.annotations.NullMarked;
