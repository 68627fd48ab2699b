/** Glicko-2. */
@NullMarked
package battleship.server.rating;

import org.jspecify.annotations.NullMarked;
