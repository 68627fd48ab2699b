/** Internal: how the game is compiled and the page is bundled. None of this runs in a browser. */
@NullMarked
package battleship.browser.build;

import org.jspecify.annotations.NullMarked;
