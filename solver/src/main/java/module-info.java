/** Odds, computer players and random fleets. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module battleship.solver {
    requires static org.jspecify;
    requires transitive battleship.rules;

    exports battleship.solver;
    exports battleship.solver.odds to
            battleship.api,
            battleship.table;
    exports battleship.solver.placing to
            battleship.api,
            battleship.table;
    exports battleship.solver.play to
            battleship.api,
            battleship.table;
    exports battleship.solver.review to
            battleship.api,
            battleship.table;
}
