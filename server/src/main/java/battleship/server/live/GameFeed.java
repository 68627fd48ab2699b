package battleship.server.live;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.server.chat.Chat;
import battleship.server.games.ChatLine;
import battleship.server.games.Room;
import battleship.server.games.Snapshot;
import battleship.server.games.Watcher;
import battleship.server.http.Feed;
import battleship.server.http.LiveSocket;
import battleship.server.http.Problem;
import battleship.server.http.Reply;
import java.util.Optional;

/** A game's whole views; or typed messages with its changes, its chat and its tournament's standings. */
final class GameFeed implements Feed, Watcher {
    private static final int NOTHING = -1;

    private final LiveRoutes server;
    private final Room room;
    private final LiveSocket socket;
    private final boolean isTyped;
    private final Optional<Credentials.Credential> firstCredential;
    private volatile Optional<Seat> seat;
    private volatile boolean away;
    private volatile boolean isExpelled;

    // What the client has. The audience's lock guards these.
    private int version;
    private int revision = NOTHING;
    private int chat;
    private String standings = "";
    private boolean isOwedAnAnswer;

    GameFeed(LiveRoutes server, LiveRoutes.Asked asked, LiveSocket socket) {
        this.server = server;
        this.socket = socket;
        room = asked.room();
        isTyped = asked.isTyped();
        seat = asked.seat();
        firstCredential = asked.credential();
        away = asked.away();
        version = asked.version();
        chat = asked.chat();
    }

    @Override
    public void start() {
        firstCredential.ifPresent(credential -> server.credentials().hold(this, credential));
        server.rooms().watch(room, this);
    }

    /** A token takes its seat. */
    @Override
    public void hear(Fields message) {
        if (isExpelled) {
            return;
        }
        away = message.flagOr("away", away);
        Optional<Seat> next = message.has("token") ? Optional.of(room.tokens().seatOf(message.text("token"))) : seat;
        if (message.has("token")) {
            server.credentials().hold(this, Credentials.Credential.ofToken(room, message.text("token")));
        }
        synchronized (room.audience()) {
            if (!next.equals(seat)) {
                seat = next;
                version = 0;
                chat = 0;
            }
            isOwedAnAnswer = true;
        }
        server.rooms().watch(room, this);
    }

    @Override
    public void resume() {
        room.audience().showAgain(this);
    }

    @Override
    public void end() {
        server.credentials().release(this);
        server.pairing().disconnected(room);
        server.rooms().leave(room, this);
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
    public void expel(Problem why) {
        isExpelled = true;
        socket.close(Reply.problem(why).status());
        end();
    }
}
