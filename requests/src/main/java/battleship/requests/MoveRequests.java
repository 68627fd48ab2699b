package battleship.requests;

import battleship.formats.json.Fields;
import battleship.formats.json.FleetJson;
import battleship.formats.json.MoveJson;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Sent;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.table.Requests;
import battleship.table.Table;

/** Reads a player's move. */
public final class MoveRequests {
    private MoveRequests() {}

    public static Table.Request fleet(Fields body, Seat seat, Setup setup) {
        return Requests.of(new Sent(0, place(body, seat, setup)));
    }

    public static Table.Request shots(Fields body, Seat seat, Setup setup) {
        return Requests.of(new Sent(body.number("version"), fire(body, seat, setup)));
    }

    public static Move.Place place(Fields body, Seat seat, Setup setup) {
        return new Move.Place(seat, FleetJson.readShips(body, "ships", setup).orElseThrow());
    }

    public static Move.Fire fire(Fields body, Seat seat, Setup setup) {
        if (body.has("target")
                && (body.number("target") < 0
                        || body.number("target") >= setup.seats().size())) {
            throw GameOptions.refused(Message.of("problem.no-such-seat").with("seat", body.number("target")));
        }
        return new Move.Fire(
                seat,
                MoveJson.readSeat(body, "target", setup),
                FleetJson.readCells(body, setup).orElseThrow());
    }
}
