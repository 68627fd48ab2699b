/** Complaints to the host. Internal: not part of the API. */
@NullMarked
package battleship.server.reports;

import org.jspecify.annotations.NullMarked;
