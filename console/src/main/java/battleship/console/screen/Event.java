package battleship.console.screen;

import battleship.rules.Refusal;
import java.util.function.Function;

/** Something that happens while a prompt is showing. */
public final class Event {
    public static final Event END_OF_INPUT = new Event(Question::endOfInput, true);

    /** Someone elsewhere has moved, or the notices have changed. */
    public static final Event CHANGE = new Event(Question::afterChange, true);

    private final Function<Question, Screen> effect;

    private final boolean forAnyPrompt;

    private Event(Function<Question, Screen> effect, boolean forAnyPrompt) {
        this.forAnyPrompt = forAnyPrompt;
        this.effect = effect;
    }

    public static Event typed(String line) {
        return new Event(
                question ->
                        Command.typed(line).map(command -> command.at(question)).orElseGet(() -> question.answer(line)),
                Command.typed(line).isPresent());
    }

    /** A line that could not be read at all. */
    public static Event unreadable(Refusal refusal) {
        return new Event(question -> question.refusing(refusal), true);
    }

    /** Whether it makes sense whatever is being asked, as quit does and a shot does not. */
    public boolean isForAnyPrompt() {
        return forAnyPrompt;
    }

    Screen at(Question question) {
        return effect.apply(question);
    }
}
