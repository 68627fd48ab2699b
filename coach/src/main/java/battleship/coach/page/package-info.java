/** What the page asks of the coach, and the answers. It is compiled for the browser. */
@NullMarked
package battleship.coach.page;

import org.jspecify.annotations.NullMarked;
