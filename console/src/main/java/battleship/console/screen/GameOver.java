package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.Ink;
import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.presentation.News;
import battleship.rules.words.Message;
import java.util.List;

/** The fleets, the result, and the offer of a rematch. */
record GameOver(GameScreens screens, View view, Seat seat) implements SeatQuestion {
    @Override
    public void draw(Display display) {
        display.clear();
        ScreenParts.wholeGame(view, News.latestTurnOf(seat, view), display);
        ScreenParts.notices(screens.port(), display);
        screens.host().reviewer().ifPresent(reviewer -> display.say(Ink.ASIDE, Message.of("over.review")));
    }

    @Override
    public Message prompt() {
        return Message.of("over.prompt");
    }

    @Override
    public Commands commands() {
        return SeatQuestion.super
                .commands()
                .with(Command.YES, this::rematch)
                .with(Command.NO, this::quit)
                .with(Command.REVIEW, this::review);
    }

    @Override
    public Screen answer(String line) {
        return saying(List.of(Message.of("over.yes-or-no")));
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("over.help"));
    }

    @Override
    public Screen resign() {
        return saying(List.of(Message.of("resign.too-late")));
    }

    @Override
    public Screen quit() {
        return Farewell.GOODBYE;
    }

    @Override
    public Screen afterChange() {
        return showing(display -> {
            display.skipLine();
            ScreenParts.notices(screens.port(), display);
        });
    }

    private Screen review() {
        return screens.host()
                .reviewer()
                .map(reviewer -> orAgain(reviewer.apply(view)
                        .map(commentary -> Screens.review(commentary).openedFrom(this))))
                .orElseGet(() -> saying(List.of(Message.of("hint.needs-full-program"))));
    }

    private Screen rematch() {
        return orAgain(screens.port().rematch().map(again -> Screens.game(again, screens.host())));
    }
}
