/** Internal: what a rule expects a search to find. */
@NullMarked
package battleship.rules.check;

import org.jspecify.annotations.NullMarked;
