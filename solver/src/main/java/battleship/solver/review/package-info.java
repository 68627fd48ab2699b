/** Odds for players: hints, and the review of a game. Internal: not part of the API. */
@NullMarked
package battleship.solver.review;

import org.jspecify.annotations.NullMarked;
