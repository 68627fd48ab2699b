/** The line-by-line game. */
module battleship.console {
    requires static org.jspecify;
    requires transitive battleship.rules;

    exports battleship.console.solo;
}
