/** Internal: shot logs, and shots typed at the prompt. */
@NullMarked
package battleship.formats.shots;

import org.jspecify.annotations.NullMarked;
