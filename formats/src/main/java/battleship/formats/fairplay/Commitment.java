package battleship.formats.fairplay;

import static java.util.stream.Collectors.joining;

import battleship.formats.Sha256;
import battleship.rules.CellNames;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import java.util.stream.Stream;

/** A hash that binds a server to a fleet without showing it. docs/api.md gives the bytes. */
public final class Commitment {
    /** Its name in a view. */
    public static final String FIELD = "commitment2";

    private Commitment() {}

    /** A ship's name cannot hold a colon, so no two fleets have the same lines. */
    public static String of(String game, Seat owner, String salt, Fleet fleet, CellNames labels) {
        Stream<String> head = Stream.of(
                "battleship-fleet-2", game, owner == Seat.NOBODY ? "hidden" : Integer.toString(owner.index()), salt);
        Stream<String> ships = fleet.ships().stream()
                .map(ship -> ship.cells().stream().map(labels::name).collect(joining(" ", ship.name() + ": ", "")));
        return Sha256.hex(Stream.concat(head, ships).collect(joining("\n", "", "\n")));
    }
}
