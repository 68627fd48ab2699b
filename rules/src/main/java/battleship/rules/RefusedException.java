package battleship.rules;

/** Thrown by {@link Verdict#orElseThrow} to callers that prefer exceptions. */
public final class RefusedException extends RuntimeException {
    private final Refusal refusal;

    public RefusedException(Refusal refusal) {
        super(refusal.message());
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }
}
