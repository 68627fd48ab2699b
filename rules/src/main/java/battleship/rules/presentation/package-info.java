/** Internal: what every screen shows of a view. The line game, the full screen and the page only draw it. */
@NullMarked
package battleship.rules.presentation;

import org.jspecify.annotations.NullMarked;
