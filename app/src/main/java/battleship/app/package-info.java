/** Internal: the commands. Their names, options and output are the interface; these classes are not. */
@NullMarked
package battleship.app;

import org.jspecify.annotations.NullMarked;
