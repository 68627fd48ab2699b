/** Internal: making typed text comparable, and safe to show. */
@NullMarked
package battleship.rules.text;

import org.jspecify.annotations.NullMarked;
