package battleship.browser.jdk;

import java.util.function.Supplier;

/**
 * With one thread, the work is done at once.
 *
 * @param <T> its result
 */
public final class BrowserCompletableFuture<T> {
    private final T result;

    private BrowserCompletableFuture(T result) {
        this.result = result;
    }

    public static <T> BrowserCompletableFuture<T> completedFuture(T result) {
        return new BrowserCompletableFuture<>(result);
    }

    public static <T> BrowserCompletableFuture<T> supplyAsync(Supplier<T> work) {
        return completedFuture(work.get());
    }

    public T join() {
        return result;
    }
}
