/** Games' WebSockets, and the news from other servers. Internal: not part of the API. */
@NullMarked
package battleship.server.live;

import org.jspecify.annotations.NullMarked;
