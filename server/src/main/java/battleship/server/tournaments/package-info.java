/** Swiss tournaments. */
@NullMarked
package battleship.server.tournaments;

import org.jspecify.annotations.NullMarked;
