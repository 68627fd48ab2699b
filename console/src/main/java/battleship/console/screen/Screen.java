package battleship.console.screen;

import battleship.console.draw.Display;
import java.util.Optional;
import java.util.function.Supplier;

/** One step of the dialogue. */
public interface Screen {
    void show(Display display);

    /** The screen that follows, unless this is the last. It may wait for an input. */
    Optional<Screen> next(Supplier<Input> inputs);

    /** This screen, as a menu leads to it. Some can then go back to that menu. */
    default Screen openedFrom(Screen menu) {
        return this;
    }
}
