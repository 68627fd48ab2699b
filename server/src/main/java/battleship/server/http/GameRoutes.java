package battleship.server.http;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.record.RecordLines;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.words.Message;
import battleship.server.games.Room;
import battleship.server.games.Snapshot;
import battleship.table.HostedGame;
import battleship.table.Requests;
import battleship.web.MoveRequests;
import java.util.Optional;
import java.util.function.BiFunction;

/** Playing a game. */
final class GameRoutes {
    Reply view(Request request) {
        Room room = request.room();
        Optional<Seat> seat = request.viewer(room);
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
        Room room = request.room();
        Seat seat = request.seat(room);
        Fields body = request.body();
        Snapshot after = room.play(MoveRequests.shots(body, seat, room.game().setup()));
        return Reply.text(
                Reply.JSON,
                request.wantsChanges()
                        ? after.changesFor(Optional.of(seat), body.number("version"), false)
                        : after.viewFor(Optional.of(seat)));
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
}
