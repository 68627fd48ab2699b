package battleship.server.http;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.record.RecordLines;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.notation.RuleBook;
import battleship.rules.words.Message;
import battleship.server.games.Room;
import battleship.server.games.Snapshot;
import battleship.server.games.Ticket;
import battleship.server.store.StoredGame;
import battleship.table.HostedGame;
import battleship.table.Requests;
import battleship.web.GameOptions;
import battleship.web.MoveRequests;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.function.BiFunction;

/** Making, joining and playing games. */
record GameRoutes(Services services, Limits limits) {
    Reply create(Request request) {
        limits.admitGame(request.address());
        Fields body = request.body();
        Setup setup = GameOptions.online(body);
        if (!setup.player(Seat.FIRST).isHuman()) {
            throw new Problem(422, Message.of("problem.creator-not-human"));
        }
        StoredGame.Access access =
                body.has("public") && body.flag("public") ? StoredGame.Access.LISTED : StoredGame.Access.LINK;
        Ticket ticket = services.lobby().create(setup, request.applicant(), GameOptions.clockSeconds(body), access);
        return ticket(ticket).withStatus(201).withHeader("Location", "/api/games/" + ticket.game());
    }

    Reply list() {
        ObjectNode json = Json.object();
        ArrayNode games = json.putArray("games");
        for (Room room : services.lobby().listed()) {
            Setup setup = room.game().setup();
            ObjectNode game = games.addObject()
                    .put("id", room.id())
                    .put("host", setup.name(Seat.FIRST))
                    .put("seats", setup.seats().size())
                    .put("openSeats", setup.openSeats().size())
                    .put("clock", room.stored().clockSeconds());
            setup.player(Seat.FIRST).givenName().ifPresent(name -> game.set("hostGivenName", MessageJson.write(name)));
            MessageJson.put(game, "headline", RuleBook.headline(setup));
        }
        return Reply.json(json);
    }

    Reply pair(Request request) {
        limits.admitGame(request.address());
        return ticket(services.pairing().pair(request.applicant()));
    }

    Reply join(Request request) {
        return ticket(services.lobby().join(request.room(), request.applicant()).orElseThrow());
    }

    Reply rematch(Request request) {
        Room room = request.room();
        request.seat(room);
        limits.admitGame(request.address());
        return ticket(services.lobby().rematch(room, request.requiredToken()).orElseThrow());
    }

    Reply view(Request request) {
        Room room = request.room();
        Optional<Seat> seat = request.token().map(room::seatOf);
        if (!request.isAway()) {
            seat.ifPresent(room::arrive);
        }
        return Reply.text(Reply.JSON, room.audience().snapshot().viewFor(seat));
    }

    Reply place(Request request) {
        return move(
                request,
                (room, seat) -> room.play(
                        MoveRequests.fleet(request.body(), seat, room.game().setup())));
    }

    Reply fire(Request request) {
        return move(
                request,
                (room, seat) -> room.play(
                        MoveRequests.shots(request.body(), seat, room.game().setup())));
    }

    Reply resign(Request request) {
        return move(request, (room, seat) -> room.play(Requests.resign(seat)));
    }

    Reply claim(Request request) {
        return move(request, Room::claim);
    }

    Reply claimWait(Request request) {
        Room room = request.room();
        long millisLeft = room.claimWait(request.seat(room)).toMillis();
        return Reply.json(Json.object().put("millisLeft", millisLeft));
    }

    Reply record(Request request) {
        Room room = request.room();
        HostedGame game = finished(room, Message.of("problem.record-too-early"));
        return Reply.text("application/jsonl", RecordLines.of(game.opening(), game.moves()))
                .withHeader("Content-Disposition", "attachment; filename=\"battleship-" + room.id() + ".jsonl\"");
    }

    static HostedGame finished(Room room, Message otherwise) {
        HostedGame game = room.game();
        if (game.phase() != Phase.OVER) {
            throw new Problem(409, otherwise);
        }
        return game;
    }

    private static Reply move(Request request, BiFunction<Room, Seat, Snapshot> move) {
        Room room = request.room();
        Seat seat = request.seat(room);
        return Reply.text(Reply.JSON, move.apply(room, seat).viewFor(Optional.of(seat)));
    }

    private static Reply ticket(Ticket ticket) {
        return Reply.json(Json.object()
                .put("id", ticket.game())
                .put("seat", ticket.seat().index())
                .put("token", ticket.token()));
    }
}
