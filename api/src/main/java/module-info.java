/** Games, computer players and odds, for Java programs. */
module battleship.api {
    requires static org.jspecify;
    requires transitive battleship.rules;
    requires transitive battleship.solver;
    requires battleship.formats;
    requires battleship.table;

    exports battleship.api;
}
