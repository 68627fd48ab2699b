package battleship.server.live;

import static java.util.Objects.requireNonNullElse;

import battleship.rules.Seat;
import battleship.server.chat.Chat;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.http.Feed;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import battleship.server.pairing.Pairing;
import java.util.Arrays;
import java.util.Optional;

/** A game's WebSocket. */
public record LiveRoutes(Rooms rooms, Chat chat, Pairing pairing, Credentials credentials) {
    private static final String SUBPROTOCOL = "battleship";

    /** Who is connecting, and what they have already. */
    record Asked(
            Room room,
            Optional<Seat> seat,
            Optional<Credentials.Credential> credential,
            boolean away,
            boolean isTyped,
            int version,
            int chat) {}

    public void addTo(Routes routes) {
        routes.live("/api/games/{id}/live", this::opening);
    }

    /** A token comes in the Authorization header, as a subprotocol or as a message, never in the address. */
    private Feed.Opening opening(Request request) {
        Room room = rooms.get(request.id());
        Optional<Seat> byHeader = room.tokens().viewer(request);
        Optional<String> token = request.token().or(() -> offeredToken(request).filter(offer -> byHeader.isEmpty()));
        Optional<Seat> seat = byHeader.or(() -> token.map(room.tokens()::seatOf));
        Optional<Credentials.Credential> credential = token.map(given -> Credentials.Credential.ofToken(room, given))
                .or(() -> request.playerKey().map(Credentials.Credential::ofKey));

        boolean isTyped = request.wantsChanges();
        if (isTyped) {
            chat.read(room);
        }
        int version = isTyped ? request.count("version") : 0;
        // A client is ahead of the game after a backup has been restored.
        Asked asked = new Asked(
                room,
                seat,
                credential,
                request.isAway(),
                isTyped,
                version > room.game().version() ? 0 : version,
                isTyped ? request.count("chat") : 0);
        return socket -> new GameFeed(this, asked, socket);
    }

    private static Optional<String> offeredToken(Request request) {
        return Arrays.stream(requireNonNullElse(request.context().header("Sec-WebSocket-Protocol"), "")
                        .split(",", -1))
                .map(String::strip)
                .filter(offer -> !offer.isEmpty() && !offer.equals(SUBPROTOCOL))
                .reduce((earlier, last) -> last);
    }
}
