package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.rules.Refusal;
import battleship.rules.Ship;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A screen that ends in a prompt. */
public interface Question extends Screen {
    void draw(Display display);

    Message prompt();

    /** Takes a line that is not one of its commands. */
    Screen answer(String line);

    List<Message> help();

    List<Message> rules();

    /** Those of every prompt. A screen adds its own. */
    default Commands commands() {
        return Commands.NONE
                .with(
                        Command.HELP,
                        () -> saying(Stream.concat(help().stream(), Stream.of(Message.of("help.any-prompt")))
                                .toList()))
                .with(Command.RULES, () -> saying(rules()))
                .with(Command.RESIGN, this::resign)
                .with(Command.QUIT, this::quit);
    }

    default Screen choose(int choice) {
        return waiting();
    }

    default Screen place(Ship ship) {
        return waiting();
    }

    default Screen fire(Move.Fire volley) {
        return waiting();
    }

    default Screen pencil(Pencilling marks) {
        return waiting();
    }

    default Screen resign() {
        return saying(List.of(Message.of("resign.no-game")));
    }

    default Screen quit() {
        return Farewell.GOODBYE;
    }

    default Screen endOfInput() {
        return quit();
    }

    default Screen afterChange() {
        return waiting();
    }

    /** Goes on waiting, without disturbing what is being typed. */
    default Screen waiting() {
        return new SameQuestion(this, List.of());
    }

    /** Says something and asks again, leaving the page as it is. */
    default Screen saying(List<Message> paragraphs) {
        return showing(display -> paragraphs.forEach(display::say));
    }

    /** Adds to the page and asks again. */
    default Screen showing(Consumer<Display> more) {
        return new SameQuestion(this, List.of(more, this::ask));
    }

    default Screen hinting(Verdict<Hint> given, View view) {
        return given.match(
                hint -> showing(display -> display.hint(hint, view)), refusal -> saying(List.of(refusal.sentence())));
    }

    default Screen refusing(Refusal refusal) {
        return saying(List.of(refusal.sentence()));
    }

    /** The screen that was asked for, or this question again with the reason why not. */
    default Screen orAgain(Verdict<? extends Screen> next) {
        return next.match(screen -> screen, this::refusing);
    }

    @Override
    default void show(Display display) {
        draw(display);
        ask(display);
    }

    @Override
    default Optional<Screen> next(Supplier<Input> inputs) {
        return Optional.of(inputs.get().at(this));
    }

    private void ask(Display display) {
        display.prompt(prompt());
    }
}
