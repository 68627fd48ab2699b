package battleship.server.games;

import battleship.formats.json.Json;
import battleship.formats.json.MoveRoute;
import battleship.formats.record.RecordLines;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.Sent;
import battleship.rules.words.Message;
import battleship.server.http.Problem;
import battleship.server.http.QrCode;
import battleship.server.http.Reply;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import battleship.table.HostedGame;
import battleship.table.Requests;
import java.util.Optional;

/** Playing a game. */
public record GameRoutes(Rooms rooms) {

    public void addTo(Routes routes) {
        for (MoveRoute route : MoveRoute.values()) {
            routes.post("/api/games/{id}/" + Json.word(route), request -> play(request, route));
        }
        routes.get("/api/games/{id}", this::view);
        routes.post("/api/games/{id}/claim", this::claim);
        routes.get("/api/games/{id}/claim", this::claimWait);
        routes.get("/api/games/{id}/record", this::record);
        routes.get(
                "/api/games/{id}/qr",
                request ->
                        QrCode.of(request, "/g/" + rooms.get(request.id()).id()).picture());
    }

    private Reply view(Request request) {
        Room room = rooms.get(request.id());
        Optional<Seat> seat = room.tokens().viewer(request);
        if (!request.isAway()) {
            seat.ifPresent(room::arrive);
        }
        return Reply.text(Reply.JSON, room.audience().snapshot().viewFor(seat));
    }

    private Reply play(Request request, MoveRoute route) {
        Room room = rooms.get(request.id());
        Seat seat = room.tokens().seat(request);
        Sent sent = route.read(request::body, seat, room.game().setup());
        Snapshot after = room.play(Requests.of(sent));
        return Reply.text(
                Reply.JSON,
                request.wantsChanges() && sent.move().isTurn()
                        ? after.changesFor(Optional.of(seat), sent.version(), false)
                        : after.viewFor(Optional.of(seat)));
    }

    private Reply claimWait(Request request) {
        Room room = rooms.get(request.id());
        long millisLeft = room.claimWait(room.tokens().seat(request)).toMillis();
        return Reply.json(Json.object().put("millisLeft", millisLeft));
    }

    private Reply record(Request request) {
        Room room = rooms.get(request.id());
        HostedGame game = finished(room, Message.of("problem.record-too-early"));
        return Reply.text("application/jsonl", RecordLines.of(game.opening(), game.moves()))
                .withHeader("Content-Disposition", "attachment; filename=\"battleship-" + room.id() + ".jsonl\"");
    }

    public static HostedGame finished(Room room, Message otherwise) {
        HostedGame game = room.game();
        if (game.phase() != Phase.OVER) {
            throw new Problem(409, otherwise);
        }
        return game;
    }

    private Reply claim(Request request) {
        Room room = rooms.get(request.id());
        Seat seat = room.tokens().seat(request);
        return Reply.text(Reply.JSON, room.claim(seat).viewFor(Optional.of(seat)));
    }
}
