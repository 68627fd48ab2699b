/** Internal: the daily hunt. */
@NullMarked
package battleship.rules.daily;

import org.jspecify.annotations.NullMarked;
