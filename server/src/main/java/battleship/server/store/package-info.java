/** Games in SQLite or PostgreSQL. Internal: not part of the API. */
@NullMarked
package battleship.server.store;

import org.jspecify.annotations.NullMarked;
