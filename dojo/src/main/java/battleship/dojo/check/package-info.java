/**
 * Internal: finds the conditionals in source files.
 *
 * <p>A language is a row of {@code SourceLanguage} and a table of tree-sitter queries. The names of a pattern's captures
 * say what a match means. Code is known by where it starts and ends, so a node and its only child are the same code.
 *
 * <ul>
 *   <li>{@code @if}, {@code @boolean_key}: this is that {@code Construct}. {@code @allowed}: whatever starts here is none.
 *   <li>{@code @is.truth}: this has that {@code Trait}.
 *   <li>{@code @if.truth}, {@code @unless.truth}: the match counts only if this has that trait, or lacks it.
 *   <li>{@code @same} has all the traits of {@code @as}.
 *   <li>{@code @function} has the traits that each {@code @result} in it has. Its names are its own.
 *   <li>{@code @name} is given {@code @value}, or something unknown if the match has none. {@code @field} is the same for
 *       a name that the whole project can see. {@code @parameter} is given the {@code @argument} in its position, in each
 *       call of a {@code @callee} with the function's name.
 *   <li>{@code @variable} and {@code @member} use a name: the first looks in the functions round it, and then as the
 *       second does, in the whole project. They have the traits of everything that the name is given.
 *   <li>{@code @_anything} is only for the pattern's own predicates.
 * </ul>
 */
@NullMarked
package battleship.dojo.check;

import org.jspecify.annotations.NullMarked;
