package battleship.solver.work;

import java.util.List;
import java.util.function.Function;

/** Spreads work over the processors. */
public final class Cores {
    private Cores() {}

    /** The results, in order. A supervised calculation keeps to its own thread, since work on others could not be paused. */
    public static <T, R> List<R> map(List<T> parts, Function<T, R> work) {
        return (Checkpoint.isSupervised() ? parts.stream() : parts.parallelStream())
                .map(work)
                .toList();
    }
}
