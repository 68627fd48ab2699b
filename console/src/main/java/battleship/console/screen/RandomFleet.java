package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.List;
import java.util.function.Supplier;

/** A look at a fleet that was placed at random or is a favourite, before the battle starts with it. */
record RandomFleet(Placing placing, Fleet fleet) implements SeatQuestion {
    @Override
    public GameScreens screens() {
        return placing.screens();
    }

    @Override
    public Seat seat() {
        return placing.seat();
    }

    @Override
    public View view() {
        return placing.view();
    }

    @Override
    public void draw(Display display) {
        display.clear();
        ScreenParts.heading(view().setup(), display);
        display.fleet(new Dock(view().rules(), placing.dock().waters(), fleet));
        ScreenParts.notices(screens().port(), display);
        help().forEach(display::tip);
    }

    @Override
    public Message prompt() {
        return Message.of("placing.keep");
    }

    @Override
    public Commands commands() {
        Supplier<Screen> keep = () -> orAgain(placing.launch(fleet));
        Supplier<Screen> another = () -> orAgain(placing.random());
        return SeatQuestion.super
                .commands()
                .with(Command.YES, keep)
                .with(Command.NO, another)
                .with(Command.NEXT, keep)
                .with(Command.RANDOM, another)
                .with(Command.FAVOURITE, () -> placing.favouriteAfter(fleet))
                .with(Command.UNDO, () -> placing);
    }

    @Override
    public Screen answer(String line) {
        return saying(help());
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("placing.keep-help"));
    }
}
