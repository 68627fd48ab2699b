package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.News;
import battleship.rules.Seat;
import battleship.rules.game.View;
import java.util.List;

/** The fleets, the result, and the offer of a rematch. */
record GameOver(Match match, View view, Seat seat) implements SeatQuestion {
    @Override
    public void draw(Display display) {
        display.clear();
        Pages.wholeGame(view, News.latestTurnOf(seat, view), display);
        Pages.notices(match.port(), display);
    }

    @Override
    public String prompt() {
        return "Rematch? (yes or no):";
    }

    @Override
    public Commands commands() {
        return SeatQuestion.super.commands().with(Command.YES, this::rematch).with(Command.NO, this::quit);
    }

    @Override
    public Screen answer(String line) {
        return saying(List.of("The game is over. Please answer yes or no."));
    }

    @Override
    public List<String> help() {
        return List.of("A rematch has the same rules and players, and the next player fires first.");
    }

    @Override
    public Screen resign() {
        return saying(List.of("The game is already over."));
    }

    @Override
    public Screen quit() {
        return Farewell.GOODBYE;
    }

    @Override
    public Screen afterChange() {
        return showing(display -> {
            display.skipLine();
            Pages.notices(match.port(), display);
        });
    }

    private Screen rematch() {
        return orAgain(match.port().rematch().map(again -> Screens.game(again, match.host())));
    }
}
