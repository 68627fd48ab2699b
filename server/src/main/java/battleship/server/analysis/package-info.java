/** What the solver answers over HTTP. Internal: not part of the API. */
@NullMarked
package battleship.server.analysis;

import org.jspecify.annotations.NullMarked;
