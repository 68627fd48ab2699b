package battleship.coach.proof;

import static java.util.stream.Collectors.joining;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import java.util.ArrayList;
import java.util.List;

/**
 * Cells and fleets as single words, for the lines that the coach stores. A word that is no such code is an {@link
 * IllegalArgumentException}.
 */
public final class Codes {
    private Codes() {}

    public static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
            parts.add(text.substring(start, end));
            start = end + 1;
        }
        parts.add(text.substring(start));
        return parts;
    }

    /** From names with nothing between them, such as {@code E5F10}. No cell may be there twice. */
    public static List<Cell> cells(String code) {
        List<Cell> cells = new ArrayList<>();
        for (int at = 0; at < code.length(); ) {
            boolean isTen = code.startsWith("10", at + 1);
            require(at + 1 < code.length(), code);
            Cell cell = new Cell(code.charAt(at) - 'A', isTen ? 9 : code.charAt(at + 1) - '1');
            require(Math.min(cell.column(), cell.row()) >= 0, code);
            require(cell.column() < Position.SIZE && (isTen || cell.row() < 9) && !cells.contains(cell), code);
            cells.add(cell);
            at += isTen ? 3 : 2;
        }
        return cells;
    }

    /** The two ends of each of {@code classic}'s ships, from the Carrier to the Destroyer: {@code A1A5,C1F1,…}. */
    public static String of(Fleet fleet) {
        return Position.RULES.fleet().stream()
                .flatMap(type ->
                        fleet.ships().stream().filter(ship -> ship.name().equals(type.name())))
                .map(ship -> Position.name(ship.cells().get(0))
                        + Position.name(ship.cells().get(ship.cells().size() - 1)))
                .collect(joining(","));
    }

    public static Fleet fleet(String code) {
        List<String> ends = split(code, ',');
        List<ShipType> types = Position.RULES.fleet();
        require(ends.size() == types.size(), code);
        List<Ship> ships = new ArrayList<>();
        for (ShipType type : types) {
            Ship ship = ship(type.name(), ends.get(ships.size()));
            require(ship.cells().size() == type.shape().size(), code);
            ships.add(ship);
        }
        Fleet fleet = new Fleet(ships);
        require(fleet.cells().size() == Position.RULES.fleetCells(), code);
        return fleet;
    }

    /** From its top or left end, and then the other. */
    public static Ship ship(String name, String ends) {
        List<Cell> both = cells(ends);
        require(both.size() == 2, ends);
        Cell span = both.get(1).minus(both.get(0));
        require(Math.min(span.column(), span.row()) == 0, ends);
        List<Cell> cells = new ArrayList<>(List.of(both.get(0)));
        while (!cells.contains(both.get(1))) {
            cells.add(cells.get(cells.size() - 1).plus(span.row() == 0 ? new Cell(1, 0) : new Cell(0, 1)));
        }
        return new Ship(name, cells);
    }

    public static String id(String text) {
        return Integer.toHexString(text.hashCode());
    }

    public static void require(boolean isRight, String code) {
        if (!isRight) {
            throw new IllegalArgumentException(code);
        }
    }
}
