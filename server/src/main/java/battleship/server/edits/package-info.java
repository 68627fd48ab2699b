/** Renaming, banning, forgetting and removing, which reach into every feature. Internal: not part of the API. */
@NullMarked
package battleship.server.edits;

import org.jspecify.annotations.NullMarked;
