/** Pairing strangers. Internal: not part of the API. */
@NullMarked
package battleship.server.pairing;

import org.jspecify.annotations.NullMarked;
