package battleship.rules;

import java.util.function.Function;

record Refused<T>(Refusal cause) implements Verdict<T> {
    @Override
    public <R> R match(Function<? super T, ? extends R> accepted, Function<Refusal, ? extends R> refused) {
        return refused.apply(cause);
    }
}
