package battleship.terminal;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Work that a player should not have to wait for, and that does not keep the program running. */
public final class Background {
    private Background() {}

    public static <T> CompletableFuture<T> start(String name, Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            thread.start();
        });
    }
}
