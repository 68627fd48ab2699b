/** The test of a fleet, and a player's habits. */
@NullMarked
package battleship.coach.fleets;

import org.jspecify.annotations.NullMarked;
