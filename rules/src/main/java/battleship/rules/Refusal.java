package battleship.rules;

/**
 * A no, with its cause.
 *
 * @param reason the cause, for programs
 * @param message the cause, as a sentence for people
 */
public record Refusal(Reason reason, String message) {}
