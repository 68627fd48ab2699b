/** Results as a table, as JSON and as a page. Internal: not part of the API. */
@NullMarked
package battleship.arena.report;

import org.jspecify.annotations.NullMarked;
