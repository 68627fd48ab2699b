package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.rules.Verdict;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Asks where an online game is, or is to be. */
record Address(Function<String, Verdict<Screen>> connect, Optional<Screen> back) implements Question {

    @Override
    public Screen openedFrom(Screen menu) {
        return new Address(connect, Optional.of(menu));
    }

    @Override
    public Commands commands() {
        return Question.super.commands().leadingBack(back);
    }

    @Override
    public void draw(Display display) {
        display.clear();
        display.heading(Message.of("address.heading"));
        help().forEach(display::say);
        back.ifPresent(menu -> display.offerBack());
    }

    @Override
    public Message prompt() {
        return Message.of("address.prompt");
    }

    @Override
    public Screen answer(String line) {
        return orAgain(connect.apply(line));
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("address.help"), Message.of("address.help-commands"));
    }

    @Override
    public List<Message> rules() {
        return List.of(Message.of("address.rules"));
    }
}
