package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.Scene;
import battleship.rules.Seat;
import battleship.rules.game.Setup;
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

    static void boards(Scene scene, Display display) {
        heading(scene.view().setup(), display);
        display.boards(scene);
    }

    /** The boards, and what has happened since a player's last turn. */
    static void position(Scene scene, Seat since, Display display) {
        boards(scene, display);
        display.news(scene, News.latestTurnOf(since, scene.view()));
    }

    /** The moves from this one on, and the boards that they left. */
    static void lastMoves(Scene scene, int fromMove, Display display) {
        display.news(scene, fromMove);
        display.skipLine();
        boards(scene, display);
    }

    /** The same, with the result. */
    static void wholeGame(Scene scene, int fromMove, Display display) {
        lastMoves(scene, fromMove, display);
        display.print(scene.result());
    }

    static void notices(Port port, Display display) {
        display.notices(port::notices);
    }
}
