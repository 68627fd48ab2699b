/** Requests, replies, WebSockets and their limits, for every feature. Internal: not part of the API. */
@NullMarked
package battleship.server.http;

import org.jspecify.annotations.NullMarked;
