package battleship.terminal.online;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A WebSocket's messages. It connects again whenever the connection drops or goes quiet. */
final class Feed implements AutoCloseable {
    private static final Duration QUIET = Duration.ofSeconds(40);

    private final Api api;
    private final Supplier<String> path;
    private final Map<String, String> headers;
    private final Consumer<String> messages;
    private final Runnable onConnection;
    private final Thread thread = new Thread(this::stayConnected, "feed");
    private volatile boolean lost;

    private final class Listener implements WebSocket.Listener {
        final CountDownLatch ended = new CountDownLatch(1);
        volatile long heardAt = System.nanoTime();

        private final StringBuilder message = new StringBuilder();

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                lost = false;
                messages.accept(message.toString());
                message.setLength(0);
            }
            return onPing(socket, ByteBuffer.allocate(0));
        }

        @Override
        public @Nullable CompletionStage<?> onPing(WebSocket socket, ByteBuffer ping) {
            heardAt = System.nanoTime();
            socket.request(1);
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            ended.countDown();
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            ended.countDown();
        }
    }

    /** The path is asked for at each connection, so that it can say how far it has got. */
    Feed(
            Api api,
            Supplier<String> path,
            Map<String, String> headers,
            Consumer<String> messages,
            Runnable onConnection) {
        this.api = api;
        this.path = path;
        this.headers = headers;
        this.messages = messages;
        this.onConnection = onConnection;
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    boolean isLost() {
        return lost;
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void stayConnected() {
        try {
            for (int failures = 0; ; ) {
                failures = listen() ? 0 : Math.min(8, failures + 1);
                lost = true;
                onConnection.run();
                Thread.sleep(ThreadLocalRandom.current().nextLong(200, 500L * (failures + 1)));
            }
        } catch (InterruptedException closed) {
            lost = false;
        }
    }

    /** Says whether it connected. */
    private boolean listen() throws InterruptedException {
        Listener listener = new Listener();
        try {
            WebSocket socket = api.listen(path.get(), headers, listener).get();
            try {
                boolean ended = false;
                while (!ended && System.nanoTime() - listener.heardAt < QUIET.toNanos()) {
                    ended = listener.ended.await(5, SECONDS);
                }
            } finally {
                socket.abort();
            }
            return true;
        } catch (ExecutionException refused) {
            return false;
        }
    }
}
