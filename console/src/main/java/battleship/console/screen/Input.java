package battleship.console.screen;

import battleship.rules.Refusal;
import battleship.rules.Ship;
import battleship.rules.game.Move;
import battleship.rules.words.Message;
import java.util.Optional;
import java.util.function.Function;

/** Something that happens while a prompt is showing. */
public final class Input {
    public static final Input END_OF_INPUT = new Input(Question::endOfInput, true);

    /** Someone elsewhere has moved, or the notices have changed. */
    public static final Input CHANGE = new Input(Question::afterChange, true);

    private final Function<Question, Screen> effect;
    private final boolean forAnyPrompt;

    private final Optional<String> line;

    private Input(Function<Question, Screen> effect, boolean forAnyPrompt) {
        this(effect, forAnyPrompt, Optional.empty());
    }

    private Input(Function<Question, Screen> effect, boolean forAnyPrompt, Optional<String> line) {
        this.line = line;
        this.forAnyPrompt = forAnyPrompt;
        this.effect = effect;
    }

    public static Input typed(String line) {
        return new Input(
                question -> question.commands().run(line).orElseGet(() -> question.answer(line)),
                Command.AT_EVERY_PROMPT.stream().anyMatch(command -> command.isTypedAs(line)),
                Optional.of(line));
    }

    /** A command, given by a key. A screen that does not have it goes on waiting. */
    public static Input command(Command command) {
        return new Input(
                question -> question.commands().run(command).orElseGet(question::waiting),
                Command.AT_EVERY_PROMPT.contains(command));
    }

    /** A menu's choice, counted from 0. */
    public static Input choose(int choice) {
        return new Input(question -> question.choose(choice), false);
    }

    public static Input place(Ship ship) {
        return new Input(question -> question.place(ship), false);
    }

    public static Input fire(Move.Fire volley) {
        return new Input(question -> question.fire(volley), false);
    }

    public static Input pencil(Pencilling marks) {
        return new Input(question -> question.pencil(marks), false);
    }

    /** A line that could not be read at all. */
    public static Input unreadable(Refusal refusal) {
        return new Input(question -> question.refusing(refusal), true);
    }

    /** Something that is worth interrupting a prompt for. */
    public static Input alert(Message text) {
        return new Input(
                question -> question.showing(display -> {
                    display.skipLine();
                    display.say(text);
                }),
                true);
    }

    /** Whether it makes sense whatever is being asked, as quit does and a shot does not. */
    public boolean isForAnyPrompt() {
        return forAnyPrompt;
    }

    /** What was typed, for a host that has commands of its own. */
    public Optional<String> line() {
        return line;
    }

    Screen at(Question question) {
        return effect.apply(question);
    }
}
