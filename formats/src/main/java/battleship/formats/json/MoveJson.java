package battleship.formats.json;

import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.rules.game.Use;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;

/** A move as a record, a database or a request holds it. */
public final class MoveJson {
    private MoveJson() {}

    public static ObjectNode write(Move move, CellNames labels) {
        return move.match(
                join -> start("join", join).put("name", join.name()),
                place -> start("place", place).set("ships", FleetJson.ships(place.fleet(), labels)),
                fire -> {
                    ObjectNode json = start("fire", fire);
                    fire.target().ifPresent(target -> json.put("target", target.index()));
                    fire.use().ifPresent(use -> WeaponJson.putUse(json, use));
                    return json.set("cells", FleetJson.cells(fire.cells(), labels));
                },
                resign -> start("resign", resign).put("reason", Json.word(resign.exit())));
    }

    public static Move read(Fields fields, Setup setup) {
        Seat seat = readSeat(fields, "seat", setup).orElse(Seat.NOBODY);
        return switch (fields.text("move")) {
            case "fire" -> fields.accepted("cells", readFire(fields, seat, setup));
            case "place" -> fields.accepted("ships", readPlace(fields, seat, setup));
            case "resign" -> new Move.Resign(seat, fields.option("reason", Exit.RESIGNED));
            case "join" -> new Move.Join(seat, fields.text("name"));
            default ->
                throw fields.fault(
                        "move", Message.of("field.unknown-move").with("move", Text.shortened(fields.text("move"))));
        };
    }

    static Verdict<Move.Fire> readFire(Fields fields, Seat seat, Setup setup) {
        Optional<Seat> target = readSeat(fields, "target", setup);
        Verdict<List<Cell>> cells = FleetJson.readCells(fields, setup);
        // A direction alone is a use whose weapon was forgotten, and must not spend the turn on a plain shot.
        if (!fields.has("weapon") && !fields.has("direction")) {
            return cells.map(volley -> new Move.Fire(seat, target, volley));
        }
        return cells.then(aimed -> aimed.size() == 1
                        ? WeaponJson.readUse(fields, aimed.get(0), setup)
                        : Verdict.<Use>refuse(Reason.VOLLEY_SIZE.because(Message.of("aim.weapon-at-one-cell"))))
                .map(use -> new Move.Fire(seat, target, use));
    }

    static Verdict<Move.Place> readPlace(Fields fields, Seat seat, Setup setup) {
        return FleetJson.readShips(fields, "ships", setup).map(fleet -> new Move.Place(seat, fleet));
    }

    public static Optional<Seat> readSeat(Fields fields, String key, Setup setup) {
        if (!fields.has(key)) {
            return Optional.empty();
        }
        int index = fields.number(key);
        if (index < 0 || index >= setup.seats().size()) {
            throw fields.fault(
                    key,
                    Message.of("field.no-such-seat")
                            .with("key", key)
                            .with("last", setup.seats().size() - 1)
                            .with("given", index));
        }
        return Optional.of(setup.seats().get(index));
    }

    static List<Seat> readSeats(Fields fields, String key, Setup setup) {
        return fields.get(key)
                .valueStream()
                .map(index -> readSeat(new Fields(Json.object().set(key, index)), key, setup)
                        .orElseThrow(() ->
                                fields.fault(key, Message.of("field.not-seats").with("key", key))))
                .toList();
    }

    static ArrayNode seats(List<Seat> seats) {
        ArrayNode indexes = JsonNodeFactory.instance.arrayNode();
        seats.forEach(seat -> indexes.add(seat.index()));
        return indexes;
    }

    private static ObjectNode start(String kind, Move move) {
        return putSeat(Json.object().put("move", kind), "seat", move.seat());
    }

    /** Nobody is null. */
    static ObjectNode putSeat(ObjectNode json, String key, Seat seat) {
        return seat == Seat.NOBODY ? json.putNull(key) : json.put(key, seat.index());
    }
}
