/** Internal: the dialogue. Each screen takes an event and gives the next screen. */
@NullMarked
package battleship.console.screen;

import org.jspecify.annotations.NullMarked;
