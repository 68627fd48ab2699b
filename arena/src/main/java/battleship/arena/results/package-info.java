/** What a run has shown, and how sure that is. Internal: not part of the API. */
@NullMarked
package battleship.arena.results;

import org.jspecify.annotations.NullMarked;
