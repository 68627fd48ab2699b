/** Internal: the kata's steps, and running them against a program. */
@NullMarked
package battleship.dojo.steps;

import org.jspecify.annotations.NullMarked;
