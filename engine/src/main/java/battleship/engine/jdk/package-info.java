/** Internal: as much of some missing classes of the JDK as the game uses. The compiler gives them the JDK's names. */
@NullMarked
package battleship.engine.jdk;

import org.jspecify.annotations.NullMarked;
