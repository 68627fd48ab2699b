package battleship.console.screen;

import battleship.console.draw.Display;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Goes from screen to screen. */
public final class Dialogue {
    private Dialogue() {}

    /** Returns after the last screen. An input is asked for only once its prompt is showing. */
    public static void hold(Screen first, Display display, Supplier<Input> inputs) {
        Stream.iterate(Optional.of(first), screen -> screen.flatMap(current -> current.next(inputs)))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .forEachOrdered(screen -> screen.show(display));
    }
}
