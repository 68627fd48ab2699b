/** Positions, the layouts that they leave, and the search that proves the best shot. */
@NullMarked
package battleship.coach.proof;

import org.jspecify.annotations.NullMarked;
