package battleship.server.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.server.games.Declined;
import battleship.server.games.Pairing;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import io.javalin.websocket.WsMessageContext;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The live route. A token comes in the Authorization header, as a subprotocol or as a message, never in the address. */
final class Live {
    /** Often enough that neither end nor a proxy takes a connection for dead. */
    private static final int PING_SECONDS = 11;

    /** While others wait for room, a client that has not taken a view in this time is dropped. */
    private static final int MOST_SECONDS_STUCK = 2;

    private static final String SUBPROTOCOL = "battleship";
    private static final String ADMITTED = "admitted";

    /** WebSocket close codes for applications start here. */
    private static final int CLOSE_CODES = 4000;

    private final Rooms rooms;
    private final Pairing pairing;
    private final Outbox outbox;
    private final Limits limits;
    private final Map<WsContext, LiveSocket> sockets = new ConcurrentHashMap<>();

    private final AtomicInteger seconds = new AtomicInteger();

    private record Admitted(Room room, Optional<Seat> seat, boolean away, String address) {}

    Live(Services services, Limits limits, SendBudget budget) {
        rooms = services.rooms();
        pairing = services.pairing();
        outbox = new Outbox(budget, services.chores());
        this.limits = limits;
    }

    /** Before the upgrade, where a refusal can still be an HTTP status. */
    void admit(Context context) {
        String address = limits.address(context);
        context.attribute(ADMITTED, limits.admit(address, () -> {
            limits.admitSocket(address);
            Request request = new Request(context, address, rooms, ByteBuffer.allocate(0));
            Room room = request.room();
            Optional<String> token = request.token()
                    .or(() -> Arrays.stream(requireNonNullElse(context.header("Sec-WebSocket-Protocol"), "")
                                    .split(",", -1))
                            .map(String::strip)
                            .filter(offer -> !offer.isEmpty() && !offer.equals(SUBPROTOCOL))
                            .reduce((earlier, last) -> last));
            return new Admitted(room, token.map(room::seatOf), request.isAway(), address);
        }));
    }

    void serve(WsConfig config) {
        config.onConnect(context -> {
            Admitted admitted = requireNonNull(context.attribute(ADMITTED));
            LiveSocket socket = new LiveSocket(
                    admitted.room(), admitted.seat(), admitted.away(), admitted.address(), context.session, outbox);
            sockets.put(context, socket);
            limits.countSocket(socket.address, 1);

            rooms.watch(socket.room, socket);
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

    /** A token takes its seat. Any object asks for the view again, which shows that the connection is alive. */
    private void hear(WsMessageContext context) {
        LiveSocket socket = sockets.get(context);
        if (socket == null) {
            return;
        }
        try {
            socket.seat = limits.admit(socket.address, () -> {
                String message = context.message().strip();
                Fields fields = new Fields(
                        message.startsWith("{")
                                ? Json.readObject(message)
                                : Json.object().put("token", message));
                if (fields.has("away")) {
                    socket.away = fields.flag("away");
                }
                return fields.has("token") ? Optional.of(socket.room.seatOf(fields.text("token"))) : socket.seat;
            });
            rooms.watch(socket.room, socket);
        } catch (Problem | Declined | BadInput refused) {
            int status = Reply.problem(refused).status();
            context.closeSession(
                    CLOSE_CODES + status, HttpStatus.forStatus(status).getMessage());
        }
    }

    private void forget(WsContext context) {
        LiveSocket socket = sockets.remove(context);
        if (socket != null) {
            limits.countSocket(socket.address, -1);
            pairing.disconnected(socket.room);
            rooms.leave(socket.room, socket);
            outbox.forget(socket);
        }
    }
}
