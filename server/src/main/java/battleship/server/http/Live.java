package battleship.server.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.server.games.Problem;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import io.javalin.websocket.WsMessageContext;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The live route. A token comes in the Authorization header, as a subprotocol or as a message, never in the address. */
final class Live {
    /** A connection hears something within twice this time, so that neither end nor a proxy takes it for dead. */
    private static final int QUIET_SECONDS = 12;

    private static final String SUBPROTOCOL = "battleship";
    private static final String ADMITTED = "admitted";

    /** WebSocket close codes for applications start here. */
    private static final int CLOSE_CODES = 4000;

    private final Rooms rooms;
    private final Guard guard;
    private final Map<WsContext, LiveSocket> sockets = new ConcurrentHashMap<>();

    private final AtomicInteger seconds = new AtomicInteger();

    private record Admitted(Room room, Optional<Seat> seat, String address) {}

    Live(Rooms rooms, Guard guard) {
        this.rooms = rooms;
        this.guard = guard;
    }

    /** Before the upgrade, where a refusal can still be an HTTP status. */
    void admit(Context context) {
        String address = guard.address(context);
        context.attribute(ADMITTED, guard.admit(address, () -> {
            guard.admitSocket(address);
            Request request = new Request(context, address, rooms);
            Room room = request.room();
            Optional<String> token = request.token()
                    .or(() -> Arrays.stream(requireNonNullElse(context.header("Sec-WebSocket-Protocol"), "")
                                    .split(",", -1))
                            .map(String::strip)
                            .filter(offer -> !offer.isEmpty() && !offer.equals(SUBPROTOCOL))
                            .reduce((earlier, last) -> last));
            return new Admitted(room, token.map(room.match()::seatOf), address);
        }));
    }

    void serve(WsConfig config) {
        config.onConnect(context -> {
            Admitted admitted = requireNonNull(context.attribute(ADMITTED));
            LiveSocket socket = new LiveSocket(admitted.room(), admitted.seat(), admitted.address(), context.session);
            sockets.put(context, socket);
            guard.countSocket(socket.address, 1);

            rooms.watch(socket.room, socket, socket.seat);
        });
        config.onMessage(this::hear);
        config.onClose(this::forget);
        config.onError(this::forget);
    }

    /** Run each second. The connections take turns, so that their pings come in no burst. */
    void pingTheQuiet() {
        int turn = Math.floorMod(seconds.getAndIncrement(), QUIET_SECONDS);
        sockets.values().stream()
                .filter(socket -> Math.floorMod(socket.hashCode(), QUIET_SECONDS) == turn)
                .forEach(LiveSocket::pingIfQuiet);
    }

    /** A token takes its seat. Any other object asks for the view again, which shows that the connection is alive. */
    private void hear(WsMessageContext context) {
        LiveSocket socket = sockets.get(context);
        if (socket == null) {
            return;
        }
        try {
            socket.seat = guard.admit(socket.address, () -> {
                String message = context.message().strip();
                Fields fields = new Fields(
                        message.startsWith("{")
                                ? Json.readObject(message)
                                : Json.object().put("token", message));
                return fields.has("token")
                        ? Optional.of(socket.room.match().seatOf(fields.text("token")))
                        : socket.seat;
            });
            rooms.watch(socket.room, socket, socket.seat);
        } catch (Problem | BadInput refused) {
            int status = Reply.problem(refused).status();
            context.closeSession(
                    CLOSE_CODES + status, HttpStatus.forStatus(status).getMessage());
        }
    }

    private void forget(WsContext context) {
        LiveSocket socket = sockets.remove(context);
        if (socket != null) {
            guard.countSocket(socket.address, -1);
            rooms.leave(socket.room, socket);
        }
    }
}
