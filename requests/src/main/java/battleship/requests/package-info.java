/** Internal: reads what a client asks for, and answers what needs the solver. The server and the page share it. */
@NullMarked
package battleship.requests;

import org.jspecify.annotations.NullMarked;
