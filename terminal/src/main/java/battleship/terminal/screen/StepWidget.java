package battleship.terminal.screen;

import battleship.console.screen.Command;
import battleship.console.screen.Event;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;

/** The boards of a game that is being looked back on. Left and right step through it. */
record StepWidget(BattleWidget boards) implements Widget {

    @Override
    public List<String> draw(ScreenSize size) {
        return boards.draw(size);
    }

    @Override
    public Optional<Event> press(Key key) {
        return switch (key.kind()) {
            case LEFT -> Optional.of(Event.command(Command.BACK));
            case RIGHT -> Optional.of(Event.command(Command.NEXT));
            case END -> Optional.of(Event.command(Command.END));
            default -> boards.press(key);
        };
    }

    @Override
    public Optional<Command> escape() {
        return Optional.of(Command.QUIT);
    }

    @Override
    public List<Message> keys() {
        return List.of(Message.of("keys.step"), Message.of("keys.summary"), Message.of("keys.next-board"));
    }

    @Override
    public List<Message> keyHelp() {
        return List.of(
                Message.of("key.step"),
                Message.of("key.summary"),
                Message.of("key.scroll"),
                Message.of("key.next-board"));
    }
}
