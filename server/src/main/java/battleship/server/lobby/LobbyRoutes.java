package battleship.server.lobby;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.requests.GameOptions;
import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.server.database.Database;
import battleship.server.games.GameSummary;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.games.StoredGame;
import battleship.server.http.Limits;
import battleship.server.http.Problem;
import battleship.server.http.Reply;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import battleship.server.players.SignedIn;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Making games, finding them and taking a seat. */
public record LobbyRoutes(Database database, Rooms rooms, Lobby lobby, boolean hasLobby) {

    public void addTo(Routes routes) {
        routes.post("/api/games", this::create);
        routes.get("/api/games", request -> list());
        routes.get("/api/battles", request -> battles());
        routes.post("/api/games/{id}/join", this::join);
        routes.post("/api/games/{id}/seat", this::seat);
        routes.post("/api/games/{id}/rematch", this::rematch);
    }

    private Reply create(Request request) {
        request.charge(Limits.Rate.GAMES);
        Fields body = request.body();
        Setup setup = GameOptions.online(body);
        if (!setup.player(Seat.FIRST).isHuman()) {
            throw new Problem(422, Message.of("problem.creator-not-human"));
        }
        boolean isPublic = body.flagOr("public", false);
        if (isPublic) {
            requireLobby();
        }
        boolean rated = body.flagOr("rated", false);
        if (rated) {
            SignedIn.required(database, request);
            requireRateable(setup);
        }
        Lobby.Offer offer = new Lobby.Offer(
                setup,
                GameOptions.clockSeconds(body),
                isPublic ? StoredGame.Access.LISTED : StoredGame.Access.LINK,
                rated);
        Ticket ticket = lobby.create(offer, SeatRequest.of(database, request));
        return ticket(ticket).withStatus(201).withHeader("Location", "/api/games/" + ticket.game());
    }

    private Reply list() {
        ObjectNode json = Json.object();
        ArrayNode games = json.putArray("games");
        for (Room room : hasLobby ? lobby.listed() : List.<Room>of()) {
            Setup setup = room.game().setup();
            ObjectNode game = GameSummary.of(room)
                    .put("host", setup.name(Seat.FIRST))
                    .put("seats", setup.seats().size())
                    .put("openSeats", setup.openSeats().size())
                    .put("rated", room.stored().rated());
            setup.player(Seat.FIRST).givenName().ifPresent(name -> game.set("hostGivenName", MessageJson.write(name)));
            games.add(game);
        }
        return Reply.json(json);
    }

    private Reply battles() {
        ObjectNode json = Json.object();
        ArrayNode games = json.putArray("games");
        if (hasLobby) {
            lobby.worthWatching().stream().map(GameSummary::of).forEach(games::add);
        }
        return Reply.json(json);
    }

    private Reply join(Request request) {
        return ticket(lobby.join(rooms.get(request.id()), SeatRequest.of(database, request))
                .orElseThrow());
    }

    /** A player's own ticket. With a token, that seat is first made theirs. */
    private Reply seat(Request request) {
        Room room = rooms.get(request.id());
        SignedIn player = SignedIn.required(database, request);
        request.token().ifPresent(token -> lobby.adopt(room, token, player));
        return ticket(
                lobby.ticketOf(player, room.id()).orElseThrow(() -> new Problem(409, Message.of("problem.no-seat"))));
    }

    private Reply rematch(Request request) {
        Room room = rooms.get(request.id());
        Seat seat = room.tokens().seat(request);
        request.charge(Limits.Rate.GAMES);
        return ticket(request.token()
                .map(token -> lobby.rematch(room, token))
                .orElseGet(() -> lobby.rematch(room, seat, SignedIn.required(database, request)))
                .orElseThrow());
    }

    public static boolean isRateable(Setup setup) {
        return Preset.includes(setup.rules())
                && setup.seas() == Seas.SEPARATE
                && setup.players().size() == 2
                && setup.players().stream().allMatch(Player::isHuman);
    }

    public static void requireRateable(Setup setup) {
        if (!isRateable(setup)) {
            throw new Problem(422, Message.of("problem.not-rateable"));
        }
    }

    public void requireLobby() {
        if (!hasLobby) {
            throw new Problem(403, Message.of("problem.no-lobby"));
        }
    }

    public static Reply ticket(Ticket ticket) {
        return Reply.json(Json.object()
                .put("id", ticket.game())
                .put("seat", ticket.seat().index())
                .put("token", ticket.token()));
    }
}
