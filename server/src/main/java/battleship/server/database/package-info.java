/** Connections, and changes that are stored together or not at all. Internal: not part of the API. */
@NullMarked
package battleship.server.database;

import org.jspecify.annotations.NullMarked;
