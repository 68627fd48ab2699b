/** Ratings and leaderboards. Internal: not part of the API. */
@NullMarked
package battleship.server.ratings;

import org.jspecify.annotations.NullMarked;
