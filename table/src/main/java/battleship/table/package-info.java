/** Internal: one game in progress, with its computer players. */
@NullMarked
package battleship.table;

import org.jspecify.annotations.NullMarked;
