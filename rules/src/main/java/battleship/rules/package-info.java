/**
 * The things a rule set is made of: boards, shapes, ships, options and presets. This package is public API; the
 * packages beneath it are internal.
 */
@NullMarked
package battleship.rules;

import org.jspecify.annotations.NullMarked;
