/** What several families of commands share. */
@NullMarked
package battleship.app.options;

import org.jspecify.annotations.NullMarked;
