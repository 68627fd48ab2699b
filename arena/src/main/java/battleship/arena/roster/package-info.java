/** Who is entered in a run, from arguments, a file or a folder. Internal: not part of the API. */
@NullMarked
package battleship.arena.roster;

import org.jspecify.annotations.NullMarked;
