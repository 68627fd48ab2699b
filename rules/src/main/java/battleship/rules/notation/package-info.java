/** Internal: cells, ships, volleys and rules as people read and type them. */
@NullMarked
package battleship.rules.notation;

import org.jspecify.annotations.NullMarked;
