/** The commands of the kata. */
@NullMarked
package battleship.app.dojo;

import org.jspecify.annotations.NullMarked;
