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
        return Optional.ofNullable(other)
                .filter(Refusal.class::isInstance)
                .map(refusal -> ((Refusal) refusal).meaning())
                .equals(Optional.of(meaning()));
    }

    @Override
    public int hashCode() {
        return meaning().hashCode();
    }

    @Override
    public String toString() {
        return "Refusal[reason=" + reason + ", message=" + message() + "]";
    }

    private List<Object> meaning() {
        return List.of(reason, message());
    }
}
