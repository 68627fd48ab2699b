package battleship.server.http;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.server.games.Applicant;
import battleship.server.games.GameSummary;
import battleship.server.games.Identity;
import battleship.server.games.Lobby;
import battleship.server.games.Room;
import battleship.server.games.Ticket;
import battleship.server.store.StoredGame;
import battleship.web.GameOptions;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Making games, finding them and taking a seat. */
record LobbyRoutes(Services services, Limits limits) {
    Reply create(Request request) {
        limits.admit(Limits.Rate.GAMES, request.address());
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
            request.requiredPlayer();
            requireRateable(setup);
        }
        Lobby.Offer offer = new Lobby.Offer(
                setup,
                GameOptions.clockSeconds(body),
                isPublic ? StoredGame.Access.LISTED : StoredGame.Access.LINK,
                rated);
        Ticket ticket = services.lobby().create(offer, request.applicant());
        return ticket(ticket).withStatus(201).withHeader("Location", "/api/games/" + ticket.game());
    }

    Reply list() {
        ObjectNode json = Json.object();
        ArrayNode games = json.putArray("games");
        for (Room room : services.club().hasLobby() ? services.lobby().listed() : List.<Room>of()) {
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

    Reply battles() {
        ObjectNode json = Json.object();
        ArrayNode games = json.putArray("games");
        if (services.club().hasLobby()) {
            services.lobby().worthWatching().stream().map(GameSummary::of).forEach(games::add);
        }
        return Reply.json(json);
    }

    /** The first release ignored the rules, so without a key they are still classic. */
    Reply pair(Request request) {
        requireLobby();
        limits.admit(Limits.Rate.GAMES, request.address());
        Applicant person = request.applicant();
        ObjectNode asked = person.identity().isPresent() ? request.json().retain("rules") : Json.object();
        Setup setup = GameOptions.duel(asked);
        requireRateable(setup);
        return ticket(services.pairing().pair(person, setup));
    }

    Reply join(Request request) {
        Room room = request.room();
        return ticket(services.lobby().join(room, request.applicant()).orElseThrow());
    }

    /** A player's own ticket. With a token, that seat is first made theirs. */
    Reply seat(Request request) {
        Room room = request.room();
        Identity player = request.requiredPlayer();
        request.token().ifPresent(token -> services.lobby().adopt(room, token, player));
        return ticket(services.lobby()
                .ticketOf(player, room)
                .orElseThrow(() -> new Problem(409, Message.of("problem.no-seat"))));
    }

    Reply rematch(Request request) {
        Room room = request.room();
        Seat seat = request.seat(room);
        limits.admit(Limits.Rate.GAMES, request.address());
        return ticket(request.token()
                .map(token -> services.lobby().rematch(room, token))
                .orElseGet(() -> services.lobby().rematch(room, seat, request.requiredPlayer()))
                .orElseThrow());
    }

    static boolean isRateable(Setup setup) {
        return Preset.includes(setup.rules())
                && setup.seas() == Seas.SEPARATE
                && setup.players().size() == 2
                && setup.players().stream().allMatch(Player::isHuman);
    }

    static void requireRateable(Setup setup) {
        if (!isRateable(setup)) {
            throw new Problem(422, Message.of("problem.not-rateable"));
        }
    }

    private void requireLobby() {
        if (!services.club().hasLobby()) {
            throw new Problem(403, Message.of("problem.no-lobby"));
        }
    }

    private static Reply ticket(Ticket ticket) {
        return Reply.json(Json.object()
                .put("id", ticket.game())
                .put("seat", ticket.seat().index())
                .put("token", ticket.token()));
    }
}
