/** What a server's host can do to its database, while it runs or not. */
@NullMarked
package battleship.server.admin;

import org.jspecify.annotations.NullMarked;
