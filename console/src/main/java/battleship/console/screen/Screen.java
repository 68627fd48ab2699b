package battleship.console.screen;

import battleship.console.draw.Display;
import java.util.Optional;
import java.util.function.Supplier;

/** One step of the dialogue. */
@FunctionalInterface
public interface Screen {
    /** Shows itself and gives the screen that follows, unless it is the last. */
    Optional<Screen> visit(Display display, Supplier<Event> events);
}
