package battleship.rules.check;

import battleship.rules.Refusal;
import battleship.rules.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Accepts what a search found when that is what a rule expects, and refuses anything else. */
public final class Expect {
    private Expect() {}

    /** One or more. */
    public static <T> Verdict<List<T>> some(List<T> found, Supplier<Refusal> none) {
        return Verdict.found(found.stream().findAny(), none).map(first -> found);
    }

    /** One or none. Of more, the first two are the evidence. */
    public static <T> Verdict<Optional<T>> atMostOne(Stream<T> found, BiFunction<T, T, Refusal> two) {
        List<T> surplus = new ArrayList<>(found.toList());
        Optional<T> first = surplus.stream().findFirst();
        first.ifPresent(surplus::remove);
        return Verdict.accept(first)
                .check(only -> surplus.stream().map(second -> two.apply(only.orElseThrow(), second)));
    }

    /** Exactly one. */
    public static <T> Verdict<T> one(List<T> found, Supplier<Refusal> none, BiFunction<T, T, Refusal> two) {
        return Verdict.found(found.stream().findFirst(), none)
                .check(first -> found.subList(1, found.size()).stream().map(second -> two.apply(first, second)));
    }

    /** One of those that are allowed. */
    public static <T> Verdict<T> among(List<T> allowed, T thing, Supplier<Refusal> otherwise) {
        return Verdict.found(allowed.stream().filter(thing::equals).findAny(), otherwise);
    }
}
