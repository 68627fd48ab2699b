/** The rules of the game. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module battleship.rules {
    requires static org.jspecify;

    exports battleship.rules;
    exports battleship.rules.check to
            battleship.api,
            battleship.console,
            battleship.formats,
            battleship.solver,
            battleship.table;
    exports battleship.rules.daily to
            battleship.api,
            battleship.console,
            battleship.formats,
            battleship.solver,
            battleship.table;
    exports battleship.rules.game to
            battleship.api,
            battleship.console,
            battleship.formats,
            battleship.solver,
            battleship.table;
    exports battleship.rules.notation to
            battleship.api,
            battleship.console,
            battleship.formats,
            battleship.solver,
            battleship.table;
    exports battleship.rules.placing to
            battleship.api,
            battleship.console,
            battleship.formats,
            battleship.solver,
            battleship.table;
    exports battleship.rules.port to
            battleship.api,
            battleship.console,
            battleship.formats,
            battleship.solver,
            battleship.table;
    exports battleship.rules.presentation to
            battleship.api,
            battleship.console,
            battleship.solver,
            battleship.table;
    exports battleship.rules.text to
            battleship.api,
            battleship.console,
            battleship.formats,
            battleship.solver,
            battleship.table;
    exports battleship.rules.words to
            battleship.api,
            battleship.console,
            battleship.formats,
            battleship.solver,
            battleship.table;
}
