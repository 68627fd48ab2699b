/** The coach's menu, which leads to all the rest. */
@NullMarked
package battleship.coach;

import org.jspecify.annotations.NullMarked;
