/** Internal: rules, moves and views as JSON. */
@NullMarked
package battleship.formats.json;

import org.jspecify.annotations.NullMarked;
