package battleship.browser.jdk;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * With one thread, the work can wait until its result is wanted.
 *
 * @param <T> its result
 */
public final class BrowserFutureTask<T> {
    private final Callable<T> work;
    private @Nullable T result;

    public BrowserFutureTask(Callable<T> work) {
        this.work = work;
    }

    public void run() {}

    public T get() throws Exception {
        if (result == null) {
            result = work.call();
        }
        return result;
    }
}
