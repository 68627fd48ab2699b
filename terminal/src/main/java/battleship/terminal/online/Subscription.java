package battleship.terminal.online;

import static java.util.concurrent.TimeUnit.SECONDS;

import battleship.rules.words.Message;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A WebSocket's messages. It connects again whenever the connection drops or goes quiet, but not while it is refused. */
final class Subscription implements AutoCloseable {
    private static final Duration QUIET = Duration.ofSeconds(40);
    private static final Set<Integer> REFUSALS = Set.of(401, 403);

    /** The server closes a socket with this plus an HTTP status. */
    private static final int CLOSE_CODES = 4000;

    private final Api api;
    private final Supplier<String> path;
    private final Map<String, String> headers;
    private final Consumer<String> messages;
    private final Inbox inbox;
    private final Thread thread = new Thread(this::stayConnected, "feed");
    private volatile boolean lost;
    private volatile boolean isRefused;
    private volatile boolean isClosed;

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
                inbox.signal();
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
            isRefused = REFUSALS.contains(status - CLOSE_CODES);
            ended.countDown();
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            ended.countDown();
        }
    }

    /** The path is asked for at each connection, so that it can say how far it has got. */
    Subscription(Api api, Supplier<String> path, Map<String, String> headers, Consumer<String> messages, Inbox inbox) {
        this.api = api;
        this.path = path;
        this.headers = headers;
        this.messages = messages;
        this.inbox = inbox;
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
        isClosed = true;
        thread.interrupt();
    }

    private void stayConnected() {
        try {
            for (int failures = 0; ; ) {
                failures = listen() ? 0 : Math.min(8, failures + 1);
                if (isRefused) {
                    awaitTheReason();
                }
                lost = true;
                inbox.signal();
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
        } catch (ExecutionException failure) {
            isRefused = failure.getCause() instanceof WebSocketHandshakeException handshake
                    && REFUSALS.contains(handshake.getResponse().statusCode());
            return false;
        }
    }

    /** It returns only if there is a point in connecting again: the password has been given, or a proxy was to blame. */
    private void awaitTheReason() throws InterruptedException {
        CountDownLatch mayGoOn = new CountDownLatch(1);
        inbox.post(() -> {
            if (!isClosed) {
                askWhy();
            }
            mayGoOn.countDown();
        });
        mayGoOn.await();
        isRefused = false;
    }

    /** A socket is told no reason, so this asks for the same thing over HTTP. */
    private void askWhy() {
        try {
            api.text(path.get().replaceFirst("/live\\b.*", ""), headers, Optional.empty());
        } catch (Api.Declined declined) {
            if (REFUSALS.contains(declined.status())) {
                throw new ShutOut(declined.status() == 401 ? Message.of("online.key-ended") : declined.sentence());
            }
        }
    }
}
