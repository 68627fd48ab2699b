package battleship.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What the rules make of a request: it is accepted, with a result, or refused, with a reason.
 *
 * @param <T> the result
 */
public sealed interface Verdict<T> permits Accepted, Refused {
    static <T> Verdict<T> accept(T result) {
        return new Accepted<>(result);
    }

    static <T> Verdict<T> refuse(Refusal refusal) {
        return new Refused<>(refusal);
    }

    /** Accepts what a search found, and refuses a search that found nothing. */
    static <T> Verdict<T> found(Optional<T> search, Supplier<Refusal> nothing) {
        return search.map(Verdict::accept).orElseGet(() -> refuse(nothing.get()));
    }

    /** All the results, or the first refusal. */
    static <T> Verdict<List<T>> all(List<Verdict<T>> verdicts) {
        return accept(verdicts)
                .check(each -> each.stream().flatMap(verdict -> verdict.refusal().stream()))
                .map(each -> each.stream().map(Verdict::orElseThrow).toList());
    }

    /** Answers each of the two verdicts in its own way. */
    <R> R match(Function<? super T, ? extends R> accepted, Function<Refusal, ? extends R> refused);

    /** Holds the result to a rule, which lists the ways in which it is broken. The first is the refusal. */
    default Verdict<T> check(Function<? super T, Stream<Refusal>> rule) {
        return then(
                result -> rule.apply(result).findFirst().map(Verdict::<T>refuse).orElse(this));
    }

    /** Goes on to a step that may itself be refused. */
    default <R> Verdict<R> then(Function<? super T, Verdict<R>> step) {
        return match(step, Verdict::refuse);
    }

    default <R> Verdict<R> map(Function<? super T, R> step) {
        return then(result -> accept(step.apply(result)));
    }

    default Optional<T> value() {
        return match(Optional::of, refusal -> Optional.empty());
    }

    default Optional<Refusal> refusal() {
        return match(result -> Optional.empty(), Optional::of);
    }

    /** The result, or a {@link RefusedException}. */
    default T orElseThrow() {
        return match(result -> result, refusal -> {
            throw new RefusedException(refusal);
        });
    }
}
