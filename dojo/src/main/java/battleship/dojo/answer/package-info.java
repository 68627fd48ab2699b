/** The kata's model answer: one file that needs only a JDK. */
@NullMarked
package battleship.dojo.answer;

import org.jspecify.annotations.NullMarked;
