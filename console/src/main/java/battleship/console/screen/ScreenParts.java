package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.Guesses;
import battleship.console.draw.NewsLines;
import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.port.Port;
import battleship.rules.presentation.News;
import battleship.rules.words.Message;

/** The parts that a game's screens share. */
final class ScreenParts {
    private ScreenParts() {}

    static void heading(Setup setup, Display display) {
        display.heading(Message.of("heading.game").with("rules", RuleBook.headline(setup)));
    }

    static void boards(View view, Guesses guesses, Display display) {
        heading(view.setup(), display);
        display.boards(view, guesses);
    }

    /** The boards, and what has happened since a player's last turn. */
    static void position(View view, Guesses guesses, Seat since, Display display) {
        boards(view, guesses, display);
        display.news(view, News.latestTurnOf(since, view));
    }

    /** The moves from this one on, and where they led. */
    static void wholeGame(View view, int fromMove, Display display) {
        display.news(view, fromMove);
        display.skipLine();
        boards(view, Guesses.NONE, display);
        result(view, display);
    }

    static void notices(Port port, Display display) {
        display.notices(port::notices);
    }

    static void result(View view, Display display) {
        display.print(NewsLines.result(view, display.palette()));
    }
}
