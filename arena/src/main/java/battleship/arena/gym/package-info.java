/** The Java end of the Python package battleship_gym. Internal: not part of the API. */
@NullMarked
package battleship.arena.gym;

import org.jspecify.annotations.NullMarked;
