package battleship.server.http;

import static java.util.Objects.requireNonNull;

import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.server.database.Unavailable;
import battleship.server.work.Chores;
import io.javalin.http.Context;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import io.javalin.websocket.WsMessageContext;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** The WebSockets. */
final class Live {
    /** Often enough that neither end nor a proxy takes a connection for dead. */
    private static final int PING_SECONDS = 11;

    /** While others wait for room, a client that has not taken a message in this time is dropped. */
    private static final int MOST_SECONDS_STUCK = 2;

    private static final String ADMITTED = "admitted";

    private final Outbox outbox;
    private final Limits limits;
    private final Password password;
    private final Map<WsContext, LiveSocket> sockets = new ConcurrentHashMap<>();
    private final AtomicInteger seconds = new AtomicInteger();

    private record Admitted(Feed.Opening feed, String address) {}

    Live(Chores chores, Limits limits, Password password, SendBudget budget) {

        outbox = new Outbox(budget, chores);
        this.limits = limits;
        this.password = password;
    }

    /** Before the upgrade, where a refusal can still be an HTTP status. */
    void admit(Context context, Function<Request, Feed.Opening> opening) {
        String address = limits.address(context);
        context.attribute(ADMITTED, limits.admit(address, () -> {
            password.guard(context.path(), context, address);
            limits.admitSocket(address);
            return new Admitted(opening.apply(new Request(context, address, limits, ByteBuffer.allocate(0))), address);
        }));
    }

    void serve(WsConfig config) {
        config.onConnect(context -> {
            Admitted admitted = requireNonNull(context.attribute(ADMITTED));
            LiveSocket socket = new LiveSocket(admitted.feed, admitted.address, context.session, outbox);
            sockets.put(context, socket);
            limits.countSocket(socket.address, 1);
            socket.feed.start();
        });
        config.onMessage(this::hear);
        config.onPong(context -> Optional.ofNullable(sockets.get(context)).ifPresent(LiveSocket::heardPong));
        config.onClose(this::forget);
        config.onError(this::forget);
    }

    /** Run each second. The connections take turns, so that their pings come in no burst. */
    void tick() {
        int turn = Math.floorMod(seconds.getAndIncrement(), PING_SECONDS);
        boolean roomIsShort = outbox.isShort();
        for (LiveSocket socket : sockets.values()) {
            if (socket.secondsStuck() >= MOST_SECONDS_STUCK && roomIsShort) {
                socket.drop();
            } else if (Math.floorMod(socket.hashCode(), PING_SECONDS) == turn) {
                socket.ping();
            }
        }
    }

    /** A message is an object, or a bare token. */
    private void hear(WsMessageContext context) {
        LiveSocket socket = sockets.get(context);
        if (socket == null) {
            return;
        }
        try {
            String message = context.message().strip();
            limits.admit(socket.address, () -> {
                socket.feed.hear(new Fields(
                        message.startsWith("{")
                                ? Json.readObject(message)
                                : Json.object().put("token", message)));
                return true;
            });
        } catch (Problem | BadInput | Unavailable refused) {
            socket.close(Reply.problem(refused).status());
        }
    }

    private void forget(WsContext context) {
        LiveSocket socket = sockets.remove(context);
        if (socket != null) {
            limits.countSocket(socket.address, -1);
            socket.feed.end();
            outbox.forget(socket);
        }
    }
}
