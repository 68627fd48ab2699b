/** Everything that a player reads: a {@link battleship.rules.words.Message} names it, and a language words it. */
@NullMarked
package battleship.rules.words;

import org.jspecify.annotations.NullMarked;
