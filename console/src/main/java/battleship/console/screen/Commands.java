package battleship.console.screen;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The commands that one screen has, and the screen that each leads to. */
public final class Commands {
    static final Commands NONE = new Commands(Map.of());

    private final Map<Command, Supplier<Screen>> next;

    private Commands(Map<Command, Supplier<Screen>> next) {
        this.next = next;
    }

    public Commands with(Command command, Supplier<Screen> screen) {
        Map<Command, Supplier<Screen>> more = new EnumMap<>(Command.class);
        more.putAll(next);
        more.put(command, screen);
        return new Commands(more);
    }

    /** With the way back to a menu, if one led here. */
    Commands leadingBack(Optional<Screen> back) {
        return back.map(menu -> with(Command.BACK, () -> menu)).orElse(this);
    }

    Optional<Screen> run(Command command) {
        return Optional.ofNullable(next.get(command)).map(Supplier::get);
    }

    /** Runs the command that a line names, if it names one. */
    Optional<Screen> run(String line) {
        return next.keySet().stream()
                .filter(command -> command.isTypedAs(line))
                .findFirst()
                .flatMap(this::run);
    }
}
