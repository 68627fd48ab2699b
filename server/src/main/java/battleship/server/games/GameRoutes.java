package battleship.server.games;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.record.RecordLines;
import battleship.requests.MoveRequests;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.words.Message;
import battleship.server.http.Problem;
import battleship.server.http.QrCode;
import battleship.server.http.Reply;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import battleship.table.HostedGame;
import battleship.table.Requests;
import java.util.Optional;
import java.util.function.BiFunction;

/** Playing a game. */
public record GameRoutes(Rooms rooms) {

    public void addTo(Routes routes) {
        routes.post("/api/games/{id}/shots", this::fire);
        routes.get("/api/games/{id}", this::view);
        routes.post("/api/games/{id}/fleet", this::place);
        routes.post("/api/games/{id}/resign", this::resign);
        routes.post("/api/games/{id}/claim", request -> move(request, Room::claim));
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

    private Reply place(Request request) {
        return move(
                request,
                (room, seat) -> room.play(
                        MoveRequests.fleet(request.body(), seat, room.game().setup())));
    }

    private Reply fire(Request request) {
        Room room = rooms.get(request.id());
        Seat seat = room.tokens().seat(request);
        Fields body = request.body();
        Snapshot after = room.play(MoveRequests.shots(body, seat, room.game().setup()));
        return Reply.text(
                Reply.JSON,
                request.wantsChanges()
                        ? after.changesFor(Optional.of(seat), body.number("version"), false)
                        : after.viewFor(Optional.of(seat)));
    }

    private Reply resign(Request request) {
        return move(request, (room, seat) -> room.play(Requests.resign(seat)));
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

    private Reply move(Request request, BiFunction<Room, Seat, Snapshot> move) {
        Room room = rooms.get(request.id());
        Seat seat = room.tokens().seat(request);
        return Reply.text(Reply.JSON, move.apply(room, seat).viewFor(Optional.of(seat)));
    }
}
