/** The browser game as files, which the server serves and {@code battleship site} writes. Internal: not part of the API. */
@NullMarked
package battleship.server.site;

import org.jspecify.annotations.NullMarked;
