package battleship.console.screen;

import battleship.rules.Refusal;
import java.util.function.Function;

/** Something that happens while a prompt is showing. */
public final class Event {
    public static final Event END_OF_INPUT = new Event(Question::endOfInput);

    private final Function<Question, Screen> effect;

    private Event(Function<Question, Screen> effect) {
        this.effect = effect;
    }

    public static Event typed(String line) {
        return new Event(question ->
                Command.typed(line).map(command -> command.at(question)).orElseGet(() -> question.answer(line)));
    }

    /** A line that could not be read at all. */
    public static Event unreadable(Refusal refusal) {
        return new Event(question -> question.refusing(refusal));
    }

    Screen at(Question question) {
        return effect.apply(question);
    }
}
