/** Internal: where ships may lie, and putting them there. */
@NullMarked
package battleship.rules.placing;

import org.jspecify.annotations.NullMarked;
