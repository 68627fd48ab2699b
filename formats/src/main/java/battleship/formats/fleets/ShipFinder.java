package battleship.formats.fleets;

import static battleship.formats.lines.Edition.size;
import static battleship.formats.lines.Word.unreadable;

import battleship.formats.lines.Edition;
import battleship.formats.lines.Word;
import battleship.rules.Bending;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Limit;
import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.notation.CellNotation;
import battleship.rules.notation.RuleBook;
import battleship.rules.placing.Dock;
import battleship.rules.placing.Placements;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the ship that a name, a size, a direction and cells agree on, among those that wait to be placed. */
final class ShipFinder {
    private static final Limit CELLS = new Limit(
            1,
            Limit.COLUMNS.most() * Limit.ROWS.most(),
            (range, number) ->
                    Message.of("limit.ship-cells").with("range", range).with("number", number));

    private final WrittenShip written;
    private final Dock dock;
    private final List<Cell> cells;

    ShipFinder(WrittenShip written, Dock dock) {
        this.written = written;
        this.dock = dock;
        CELLS.exceededBy(written.cells().size()).forEach(refusal -> {
            throw new RefusedException(refusal);
        });
        // A table may give the first cell, and then all of them.
        Set<Cell> distinct = new LinkedHashSet<>();
        CellNotation notation = CellNotation.of(dock);
        for (Word cell : written.cells()) {
            distinct.add(notation.cell(cell.meaning()).orElseThrow());
        }
        cells = List.copyOf(distinct);
    }

    /** The first ship that can lie here, or else what is wrong with the first of all. */
    Ship ship(Edition edition, List<Direction> directions) {
        List<RefusedException> faults = new ArrayList<>();
        for (ShipType type : types(edition, !directions.isEmpty())) {
            if (cells.size() == 1 && !directions.isEmpty()) {
                return heading(type, directions);
            }
            Ship ship;
            try {
                ship = onItsCells(type);
            } catch (RefusedException fault) {
                faults.add(fault);
                continue;
            }
            if (!directions.isEmpty() && directions.stream().noneMatch(direction -> runs(ship, type, direction))) {
                throw wrongShape(Message.of("place.wrong-direction").with("word", directionWord()));
            }
            return ship;
        }
        throw faults.get(0);
    }

    private List<ShipType> types(Edition edition, boolean heads) {
        List<ShipType> waiting = dock.waiting().stream().distinct().toList();
        Word size = written.size();
        if (!written.name().isEmpty()) {
            List<ShipType> named = edition.ships(written.name(), size != null || cells.size() > 1);
            List<ShipType> types = size == null ? named : Edition.ofSize(size.number(), named);
            List<ShipType> left = types.stream().filter(waiting::contains).toList();
            return left.isEmpty() ? types : left;
        }
        if (waiting.isEmpty()) {
            throw new RefusedException(Reason.NO_SUCH_SHIP.because(Message.of("place.all-placed")));
        }
        if (size == null) {
            // One cell stands for no ship but the next, because more often a direction was forgotten.
            return written.cells().size() == 1 ? waiting.subList(0, 1) : waiting;
        }
        List<ShipType> types =
                waiting.stream().filter(type -> size(type) == size.number()).toList();
        if (types.isEmpty()) {
            throw new RefusedException(Reason.NO_SUCH_SHIP.because(Message.of("place.no-such-size")
                    .with("size", size.number())
                    .with("fleet", RuleBook.fleet(dock.rules()))));
        }
        ShipType first = types.get(0);
        if (dock.typeNamed(size.meaning())
                .value()
                .filter(namesake -> !namesake.equals(first))
                .isPresent()) {
            throw unreadable(Message.of("place.size-is-a-name").with("size", size.number()));
        }
        for (ShipType other : types) {
            if (heads && cells.size() == 1 && !other.shape().equals(first.shape())) {
                throw unreadable(Message.of("place.same-size")
                        .with("ship", first.name())
                        .with("otherShip", other.name())
                        .with("count", size(first)));
            }
        }
        return types;
    }

    private static boolean runs(Ship ship, ShipType type, Direction direction) {
        return ship.cells().stream()
                .anyMatch(first -> type.shape().laid(first, direction).equals(ship.cells()));
    }

    /** An initial with two meanings must fit in only one. */
    private Ship heading(ShipType type, List<Direction> directions) {
        List<Ship> ships = directions.stream()
                .map(direction -> new Ship(type.name(), type.shape().laid(cells.get(0), direction)))
                .distinct()
                .toList();
        List<Ship> onTheBoard = ships.stream()
                .filter(ship -> ship.cells().stream().allMatch(dock.waters().cells()::contains))
                .toList();
        if (onTheBoard.size() > 1) {
            throw unreadable(Message.of("place.doubtful-initial").with("letter", directionWord()));
        }
        return (onTheBoard.isEmpty() ? ships : onTheBoard).get(0);
    }

    private String directionWord() {
        return written.direction() == null ? "" : written.direction().shown();
    }

    private Ship onItsCells(ShipType type) {
        return Placements.covering(cells, type).orElseGet(() -> {
            if (cells.size() == 2) {
                return between(Collections.min(cells), Collections.max(cells), type);
            }
            throw wrongShape(
                    cells.size() == 1
                            ? Message.of("place.needs-direction")
                                    .with("ship", type.name())
                                    .with("count", size(type))
                            : Message.of("place.wrong-cells")
                                    .with("count", cells.size())
                                    .with("ship", type.name())
                                    .with("size", size(type))
                                    .with("rule", type.bending().rule()));
        });
    }

    private Ship between(Cell first, Cell last, ShipType type) {
        if (type.shape().bounds().columns() > 1) {
            throw wrongShape(
                    Message.of("place.not-straight").with("ship", type.name()).with("count", size(type)));
        }
        Board span = new Board(Math.abs(last.column() - first.column()) + 1, last.row() - first.row() + 1);
        return Placements.startingAt(first, type.with(Bending.RIGID))
                .filter(ship -> Collections.max(ship.cells()).equals(last))
                .findFirst()
                .orElseThrow(() -> wrongShape(Message.of("place.wrong-span")
                        .with("first", dock.rules().cellNames().name(first))
                        .with("last", dock.rules().cellNames().name(last))
                        .with("span", span.toString())
                        .with("ship", type.name())
                        .with("size", size(type))));
    }

    private static RefusedException wrongShape(Message cause) {
        return new RefusedException(Reason.WRONG_SHAPE.because(cause));
    }
}
