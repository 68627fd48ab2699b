/** A player's page and their data. Internal: not part of the API. */
@NullMarked
package battleship.server.account;

import org.jspecify.annotations.NullMarked;
