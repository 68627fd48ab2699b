package battleship.server.http;

import static java.util.Objects.requireNonNullElse;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.server.games.Chat;
import battleship.server.games.Declined;
import battleship.server.games.Proofs;
import battleship.server.games.Room;
import battleship.server.games.Snapshot;
import battleship.server.games.Watcher;
import battleship.server.store.ChatLine;
import java.util.Arrays;
import java.util.Optional;

/** A game's whole views; or typed messages with its changes, its chat and its tournament's standings. */
final class GameFeed implements Feed, Watcher {
    private static final String SUBPROTOCOL = "battleship";
    private static final int NOTHING = -1;

    private final Services services;
    private final Room room;
    private final LiveSocket socket;
    private final boolean isTyped;
    private final Optional<Proofs.Proof> firstProof;
    private volatile Optional<Seat> seat;
    private volatile boolean away;
    private volatile boolean isExpelled;

    // What the client has. The audience's lock guards these.
    private int version;
    private int revision = NOTHING;
    private int chat;
    private String standings = "";
    private boolean isOwedAnAnswer;

    private record Asked(
            Room room,
            Optional<Seat> seat,
            Optional<Proofs.Proof> proof,
            boolean away,
            boolean isTyped,
            int version,
            int chat) {}

    private GameFeed(Services services, Asked asked, LiveSocket socket) {
        this.services = services;
        this.socket = socket;
        room = asked.room;
        isTyped = asked.isTyped;
        seat = asked.seat;
        firstProof = asked.proof;
        away = asked.away;
        version = asked.version;
        chat = asked.chat;
    }

    /** A token comes in the Authorization header, as a subprotocol or as a message, never in the address. */
    static Opening opening(Request request) {
        Room room = request.room();
        Optional<Seat> byHeader = request.viewer(room);
        Optional<String> token = request.token().or(() -> offeredToken(request).filter(offer -> byHeader.isEmpty()));
        Optional<Seat> seat = byHeader.or(() -> token.map(room::seatOf));
        Optional<Proofs.Proof> proof = token.map(given -> Proofs.Proof.ofToken(room, given))
                .or(() -> request.playerKey().map(Proofs.Proof::ofKey));
        Services services = request.services();
        boolean isTyped = request.wantsChanges();
        if (isTyped) {
            services.chat().read(room);
        }
        int version = isTyped ? request.count("version") : 0;
        // A client is ahead of the game after a backup has been restored.
        Asked asked = new Asked(
                room,
                seat,
                proof,
                request.isAway(),
                isTyped,
                version > room.game().version() ? 0 : version,
                isTyped ? request.count("chat") : 0);
        return socket -> new GameFeed(services, asked, socket);
    }

    @Override
    public void start() {
        firstProof.ifPresent(proof -> services.proofs().hold(this, proof));
        services.rooms().watch(room, this);
    }

    /** A token takes its seat. */
    @Override
    public void hear(Fields message) {
        if (isExpelled) {
            return;
        }
        away = message.flagOr("away", away);
        Optional<Seat> next = message.has("token") ? Optional.of(room.seatOf(message.text("token"))) : seat;
        if (message.has("token")) {
            services.proofs().hold(this, Proofs.Proof.ofToken(room, message.text("token")));
        }
        synchronized (room.audience()) {
            if (!next.equals(seat)) {
                seat = next;
                version = 0;
                chat = 0;
            }
            isOwedAnAnswer = true;
        }
        services.rooms().watch(room, this);
    }

    @Override
    public void resume() {
        room.audience().showAgain(this);
    }

    @Override
    public void end() {
        services.proofs().release(this);
        services.pairing().disconnected(room);
        services.rooms().leave(room, this);
    }

    @Override
    public Optional<Seat> seat() {
        return seat;
    }

    @Override
    public boolean isAway() {
        return away;
    }

    @Override
    public void show(Snapshot now) {
        boolean isUrgent = seat.isPresent();
        if (isExpelled || now.version() < version) {
            return;
        }
        if (isOwedAnAnswer || now.version() != version || now.revision() != revision) {
            if (!socket.send(
                    isTyped ? now.changesFor(seat, version, now.revision() != revision) : now.viewFor(seat),
                    isUrgent)) {
                return;
            }
            version = now.version();
            revision = now.revision();
            isOwedAnAnswer = false;
        }
        if (!isTyped) {
            return;
        }
        for (ChatLine line : now.chatFor(seat, chat)) {
            if (!socket.send(Json.write(Chat.json(line)), isUrgent)) {
                return;
            }
            chat = line.number();
        }
        if (!now.standings().equals(standings) && socket.send(now.standings(), isUrgent)) {
            standings = now.standings();
        }
    }

    @Override
    public void dismiss() {
        socket.close(404);
    }

    /** It leaves at once, since the client may never answer the closing. */
    @Override
    public void expel(Declined why) {
        isExpelled = true;
        socket.close(Reply.problem(why).status());
        end();
    }

    private static Optional<String> offeredToken(Request request) {
        return Arrays.stream(requireNonNullElse(request.context().header("Sec-WebSocket-Protocol"), "")
                        .split(",", -1))
                .map(String::strip)
                .filter(offer -> !offer.isEmpty() && !offer.equals(SUBPROTOCOL))
                .reduce((earlier, last) -> last);
    }
}
