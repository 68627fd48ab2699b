/** The commands that run and look after a server. */
@NullMarked
package battleship.app.serve;

import org.jspecify.annotations.NullMarked;
