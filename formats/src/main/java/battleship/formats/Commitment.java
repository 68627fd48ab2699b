package battleship.formats;

import static java.util.stream.Collectors.joining;

import battleship.rules.CellNames;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import java.util.stream.Stream;

/** A hash that binds a server to a fleet without showing it. docs/api.md gives the bytes. */
public enum Commitment {
    /** Released clients check this one. Where a ship's name ends like a cell, two fleets can have the same lines. */
    FIRST("commitment", "battleship-fleet-1", " "),
    /** A name cannot hold a colon, so each line has one reading. */
    SECOND("commitment2", "battleship-fleet-2", ": ");

    private final String field;
    private final String heading;
    private final String afterName;

    Commitment(String field, String heading, String afterName) {
        this.field = field;
        this.heading = heading;
        this.afterName = afterName;
    }

    /** Its name in a view. */
    public String field() {
        return field;
    }

    public String of(String game, Seat owner, String salt, Fleet fleet, CellNames labels) {
        Stream<String> head =
                Stream.of(heading, game, owner == Seat.NOBODY ? "hidden" : Integer.toString(owner.index()), salt);
        Stream<String> ships = fleet.ships().stream()
                .map(ship ->
                        ship.cells().stream().map(labels::name).collect(joining(" ", ship.name() + afterName, "")));
        return Sha256.hex(Stream.concat(head, ships).collect(joining("\n", "", "\n")));
    }
}
