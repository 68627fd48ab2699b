package battleship.rules;

import battleship.rules.words.Message;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A no, with its cause. Two refusals are equal when their reasons and their English messages are.
 *
 * @param reason the cause, for programs
 * @param sentence the cause, for people: a key of the catalogue and its arguments
 */
public record Refusal(Reason reason, Message sentence) implements Serializable {
    /** A refusal in the caller's own words. */
    public Refusal(Reason reason, String message) {
        this(reason, Message.verbatim(message));
    }

    /** The sentence in English. */
    public String message() {
        return sentence.english();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return Optional.ofNullable(other).map(Refusal::meaning).equals(Optional.of(meaning(this)));
    }

    @Override
    public int hashCode() {
        return meaning(this).hashCode();
    }

    @Override
    public String toString() {
        return "Refusal[reason=" + reason + ", message=" + message() + "]";
    }

    /** A refusal's text has all that counts, and its class tells it from anything else with that text. */
    private static List<String> meaning(Object anything) {
        return List.of(anything.getClass().getName(), String.valueOf(anything));
    }
}
