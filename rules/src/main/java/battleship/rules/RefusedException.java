package battleship.rules;

/** Thrown by {@link Verdict#orElseThrow} to callers that prefer exceptions. */
public final class RefusedException extends RuntimeException {
    private final Reason reason;

    RefusedException(Refusal refusal) {
        super(refusal.message());
        this.reason = refusal.reason();
    }

    public Refusal refusal() {
        return new Refusal(reason, String.valueOf(getMessage()));
    }
}
