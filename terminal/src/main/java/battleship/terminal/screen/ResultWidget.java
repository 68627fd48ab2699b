package battleship.terminal.screen;

import battleship.console.screen.Command;
import battleship.console.screen.Input;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The boards of a game that has just ended. Enter does nothing, since it may be one more than the last shot needed. */
record ResultWidget(BattleWidget boards, boolean offersALevel) implements Widget {
    private static final String HARDER = "+";
    private static final String REVIEW = ">";

    @Override
    public List<String> draw(ScreenSize size) {
        return boards.draw(size);
    }

    @Override
    public Optional<Input> press(Key key) {
        if (key.is(StepWidget.MISTAKES)) {
            return Optional.of(Input.command(Command.MISTAKES));
        }
        if (key.is(HARDER)) {
            return Optional.of(Input.command(Command.HARDER));
        }
        if (key.is(REVIEW)) {
            return Optional.of(Input.command(Command.REVIEW));
        }
        return key.kind() == Key.Kind.ENTER ? Optional.empty() : boards.press(key);
    }

    @Override
    public boolean takes(Key key) {
        return key.is(StepWidget.MISTAKES) || key.is(REVIEW) || (offersALevel && key.is(HARDER));
    }

    @Override
    public Optional<Command> escape() {
        return Optional.of(Command.NO);
    }

    @Override
    public List<Message> keys() {
        List<Message> keys = new ArrayList<>(
                List.of(Message.of("keys.review"), Message.of("keys.mistakes"), Message.of("keys.next-board")));
        if (offersALevel) {
            keys.add(2, Message.of("keys.harder"));
        }
        return keys;
    }

    @Override
    public List<Message> keyHelp() {
        return List.of(
                Message.of("key.review"),
                Message.of("key.mistakes"),
                Message.of("key.scroll"),
                Message.of("key.next-board"));
    }
}
