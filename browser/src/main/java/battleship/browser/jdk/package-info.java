/** Internal: as much of some missing classes of the JDK as the game uses. The compiler gives them the JDK's names. */
@NullMarked
package battleship.browser.jdk;

import org.jspecify.annotations.NullMarked;
