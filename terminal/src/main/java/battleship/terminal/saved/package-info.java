/** The data folder: saved games, the daily log and the record against each level. */
@NullMarked
package battleship.terminal.saved;

import org.jspecify.annotations.NullMarked;
