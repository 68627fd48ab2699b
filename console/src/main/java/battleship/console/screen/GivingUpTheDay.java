package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.rules.game.Move;
import battleship.rules.words.Message;
import java.util.List;

/** Asks before a resignation spends the day's one try. Only a yes resigns. */
record GivingUpTheDay(SeatQuestion turn) implements Question {
    @Override
    public void draw(Display display) {
        display.clear();
        ScreenParts.boards(turn.screens().scene(turn.view(), display), display);
        help().forEach(display::say);
    }

    @Override
    public Message prompt() {
        return Message.of("daily.resign-prompt");
    }

    @Override
    public Commands commands() {
        return Question.super
                .commands()
                .with(Command.YES, () -> orAgain(turn.screens().play(Move.Resign.by(turn.seat()))))
                .with(Command.NO, () -> turn);
    }

    @Override
    public Screen answer(String line) {
        return saying(List.of(Message.of("joining.yes-or-no")));
    }

    @Override
    public Screen resign() {
        return answer("");
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("daily.resign-warning"));
    }

    @Override
    public List<Message> rules() {
        return turn.rules();
    }
}
