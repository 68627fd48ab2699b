package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A last screen. */
record Farewell(Consumer<Display> page) implements Screen {
    static final Farewell GOODBYE = new Farewell(display -> display.say(Message.of("goodbye")));

    /** Leaves no fleet behind for the other player to find. */
    static final Farewell WIPED = new Farewell(display -> {
        display.wipe();
        GOODBYE.page.accept(display);
    });

    /** Tells a game that was over before anyone here had a move. */
    static Farewell after(View view) {
        return new Farewell(display -> ScreenParts.wholeGame(display.scene(view), 0, display));
    }

    @Override
    public void show(Display display) {
        display.lineByLine();
        page.accept(display);
    }

    @Override
    public Optional<Screen> next(Supplier<Input> inputs) {
        return Optional.empty();
    }
}
