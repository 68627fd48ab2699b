package battleship.rules;

import java.util.function.Function;

record Accepted<T>(T result) implements Verdict<T> {
    @Override
    public <R> R match(Function<? super T, ? extends R> accepted, Function<Refusal, ? extends R> refused) {
        return accepted.apply(result);
    }
}
