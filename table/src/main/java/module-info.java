/** The host of a game. It is internal. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module battleship.table {
    requires static org.jspecify;
    requires battleship.solver;

    exports battleship.table to
            battleship.api;
}
