/** The commands that show rules, fleets, odds and past games. */
@NullMarked
package battleship.app.study;

import org.jspecify.annotations.NullMarked;
