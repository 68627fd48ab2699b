package battleship.terminal.screen;

import battleship.console.screen.Command;
import battleship.console.screen.Input;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;

/** The boards of a game that is being looked back on. Left and right step through it. */
record StepWidget(Widget boards) implements Widget {
    static final String MISTAKES = "!";

    @Override
    public List<String> draw(ScreenSize size) {
        return boards.draw(size);
    }

    @Override
    public Optional<Input> press(Key key) {
        if (key.is(MISTAKES)) {
            return Optional.of(Input.command(Command.MISTAKES));
        }
        return switch (key.kind()) {
            case LEFT -> Optional.of(Input.command(Command.BACK));
            case RIGHT -> Optional.of(Input.command(Command.NEXT));
            case UP -> Optional.of(Input.command(Command.EARLIER_MISTAKE));
            case DOWN -> Optional.of(Input.command(Command.NEXT_MISTAKE));
            case END -> Optional.of(Input.command(Command.END));
            default -> boards.press(key);
        };
    }

    @Override
    public boolean takes(Key key) {
        return key.is(MISTAKES);
    }

    @Override
    public Optional<Command> escape() {
        return Optional.of(Command.QUIT);
    }

    @Override
    public List<Message> keys() {
        return List.of(
                Message.of("keys.step"),
                Message.of("keys.to-mistake"),
                Message.of("keys.mistakes"),
                Message.of("keys.summary"),
                Message.of("keys.next-board"));
    }

    @Override
    public List<Message> keyHelp() {
        return List.of(
                Message.of("key.step"),
                Message.of("key.to-mistake"),
                Message.of("key.mistakes"),
                Message.of("key.summary"),
                Message.of("key.next-board"));
    }
}
