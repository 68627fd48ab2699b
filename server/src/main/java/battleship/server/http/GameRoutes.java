package battleship.server.http;

import battleship.formats.json.Fields;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.formats.record.RecordLines;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.notation.RuleBook;
import battleship.server.games.Lobby;
import battleship.server.games.Match;
import battleship.server.games.Problem;
import battleship.server.games.Room;
import battleship.server.games.Scene;
import battleship.server.store.StoredGame;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.function.BiFunction;

/** Making, joining and playing games. */
record GameRoutes(Services services, Guard guard) {
    Reply create(Request request) {
        guard.admitGame(request.address());
        Fields body = request.body();
        Setup setup = Choices.setup(body);
        if (!setup.player(Seat.FIRST).isHuman()) {
            throw new Problem(422, "The creator has the first seat, so the first player is human.");
        }
        StoredGame.Access access =
                body.has("public") && body.flag("public") ? StoredGame.Access.LISTED : StoredGame.Access.LINK;
        Lobby.Ticket ticket = services.lobby().create(setup, Choices.name(body), Choices.clockSeconds(body), access);
        return ticket(ticket).withStatus(201).withHeader("Location", "/api/games/" + ticket.game());
    }

    Reply list() {
        ObjectNode json = Json.object();
        ArrayNode games = json.putArray("games");
        for (Match match : services.lobby().listed()) {
            Setup setup = match.setup();
            games.addObject()
                    .put("id", match.id())
                    .put("host", setup.name(Seat.FIRST))
                    .put("headline", RuleBook.headline(setup))
                    .put("seats", setup.seats().size())
                    .put("openSeats", setup.openSeats().size())
                    .put("clock", match.stored().clockSeconds());
        }
        return Reply.json(json);
    }

    Reply pair(Request request) {
        guard.admitGame(request.address());
        return ticket(services.pairing().pair(Choices.name(request.body())));
    }

    Reply join(Request request) {
        return ticket(services.lobby().join(request.room(), Choices.name(request.body())));
    }

    Reply rematch(Request request) {
        Room room = request.room();
        request.seat(room);
        guard.admitGame(request.address());
        return ticket(services.lobby().rematch(room, request.requiredToken()));
    }

    Reply view(Request request) {
        Room room = request.room();
        return Reply.text(Reply.JSON, room.scene().viewFor(request.token().map(room.match()::seatOf)));
    }

    Reply place(Request request) {
        return move(
                request,
                (room, seat) -> services.referee()
                        .place(
                                room,
                                new Move.Place(
                                        seat,
                                        FleetJson.readShips(
                                                        request.body(),
                                                        "ships",
                                                        room.match().setup())
                                                .orElseThrow())));
    }

    Reply fire(Request request) {
        return move(request, (room, seat) -> {
            Fields body = request.body();
            Setup setup = room.match().setup();
            int version = body.number("version");
            if (body.has("target")
                    && (body.number("target") < 0
                            || body.number("target") >= setup.seats().size())) {
                throw new Problem(422, "There is no seat " + body.number("target") + " to fire at.");
            }
            return services.referee()
                    .fire(
                            room,
                            version,
                            new Move.Fire(
                                    seat,
                                    MoveJson.readSeat(body, "target", setup),
                                    FleetJson.readCells(body, setup).orElseThrow()));
        });
    }

    Reply resign(Request request) {
        return move(request, services.referee()::resign);
    }

    Reply claim(Request request) {
        return move(request, services.referee()::claim);
    }

    Reply record(Request request) {
        Match match = finished(request, "A record holds the fleets");
        return Reply.text("application/jsonl", RecordLines.of(match.opening(), match.moves()))
                .withHeader("Content-Disposition", "attachment; filename=\"battleship-" + match.id() + ".jsonl\"");
    }

    static Match finished(Request request, String why) {
        Match match = request.room().match();
        if (match.game().phase() != Phase.OVER) {
            throw new Problem(409, why + ", so it is given only once the game is over.");
        }
        return match;
    }

    private static Reply move(Request request, BiFunction<Room, Seat, Scene> move) {
        Room room = request.room();
        Seat seat = request.seat(room);
        return Reply.text(Reply.JSON, move.apply(room, seat).viewFor(Optional.of(seat)));
    }

    private static Reply ticket(Lobby.Ticket ticket) {
        return Reply.json(Json.object()
                .put("id", ticket.game())
                .put("seat", ticket.seat().index())
                .put("token", ticket.token()));
    }
}
