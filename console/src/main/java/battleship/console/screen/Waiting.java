package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.Scene;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.presentation.News;
import battleship.rules.presentation.Status;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;

/** An online game is waiting for someone elsewhere. Without a seat, this is a spectator's screen. */
record Waiting(GameScreens screens, Optional<Seat> seat) implements Question {
    @Override
    public void draw(Display display) {
        View view = view();
        Scene scene = screens.scene(view, display);
        display.clear();
        ScreenParts.boards(scene, display);
        display.news(scene, seat.map(own -> News.latestTurnOf(own, view)).orElse(view.version()));
        ScreenParts.notices(screens.port(), display);
    }

    @Override
    public Message prompt() {
        return Status.waitingFor(view());
    }

    @Override
    public Commands commands() {
        return Question.super
                .commands()
                .with(Command.CLAIM, () -> orAgain(screens.port().claim().map(claimed -> afterChange())));
    }

    @Override
    public Screen answer(String line) {
        return seat.flatMap(own -> Pencilling.typed(line, view(), own))
                .map(marks -> orAgain(marks.map(this::pencil)))
                .orElseGet(() -> saying(List.of(Message.of("waiting.not-your-turn"))));
    }

    @Override
    public Screen pencil(Pencilling marks) {
        return new Waiting(seat.map(own -> screens.with(marks, own)).orElse(screens), seat);
    }

    @Override
    public Screen afterChange() {
        return seat.map(screens::after).orElseGet(screens::onlooking);
    }

    @Override
    public Screen resign() {
        return seat.map(own -> orAgain(screens.play(Move.Resign.by(own))))
                .orElseGet(() -> saying(List.of(Message.of("resign.watching"))));
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("waiting.help"));
    }

    @Override
    public List<Message> rules() {
        return RuleBook.sentences(view().setup());
    }

    private View view() {
        return seat.map(screens.port()::viewFor).orElseGet(screens.port()::publicView);
    }
}
