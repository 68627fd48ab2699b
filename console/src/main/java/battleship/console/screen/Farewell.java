package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.Guesses;
import battleship.console.draw.Ink;
import battleship.rules.daily.DailyResult;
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
        return new Farewell(display -> ScreenParts.wholeGame(view, 0, display));
    }

    /** Ends a daily hunt, with the lines to share set apart. */
    static Farewell after(View view, DailyResult result) {
        return new Farewell(display -> {
            display.clear();
            display.boards(view, Guesses.NONE);
            display.print(result.lines().stream().map(Message::text).toList());
            display.skipLine();
            display.say(Ink.ASIDE, Message.of("daily.legend"));
            display.say(Ink.ASIDE, Message.of("daily.tomorrow"));
        });
    }

    @Override
    public void show(Display display) {
        display.lineByLine();
        page.accept(display);
    }

    @Override
    public Optional<Screen> next(Supplier<Event> events) {
        return Optional.empty();
    }
}
