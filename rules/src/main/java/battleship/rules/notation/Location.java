package battleship.rules.notation;

import static battleship.rules.placing.Placements.covering;
import static battleship.rules.placing.Placements.startingAt;
import static java.util.Map.entry;
import static java.util.stream.Collectors.toUnmodifiableMap;

import battleship.rules.Bending;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Direction;
import battleship.rules.Limit;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.placing.Dock;
import battleship.rules.placing.Placements;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a line says that a ship lies: from a cell in a direction, on one cell, between two ends, or cell by cell. */
interface Location {
    Map<String, Direction> DIRECTIONS = Stream.of(
                    entry(Direction.UP, "UP U NORTH UPWARDS ↑"),
                    entry(Direction.DOWN, "DOWN D SOUTH DOWNWARDS ↓ VERTICAL VERTICALLY VERT V"),
                    entry(Direction.LEFT, "LEFT L WEST"),
                    entry(Direction.RIGHT, "RIGHT R EAST ACROSS HORIZONTAL HORIZONTALLY HORIZ H"))
            .flatMap(words -> Arrays.stream(words.getValue().split(" ")).map(word -> entry(word, words.getKey())))
            .collect(toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    /** That ship, lying here. */
    Verdict<Ship> of(ShipType type);

    /** The ship that is meant when the line has neither a name nor a size. */
    default Verdict<Ship> ofNext(List<ShipType> waiting) {
        return ofOneOf(waiting);
    }

    /** The first of these ships that can lie here. */
    default Verdict<Ship> ofOneOf(List<ShipType> types) {
        return Readings.best(types.stream().map(this::of).toList());
    }

    /** Reads a key that holds cells, perhaps a direction, and nothing else. */
    static Verdict<Location> read(String key, Dock dock) {
        CellNames labels = dock.rules().cellNames();
        return Verdict.all(CellNotation.otherWords(key)
                        .limit(Readings.MOST_TRIES)
                        .map(word -> direction(word, dock))
                        .toList())
                .then(directions ->
                        CellNotation.of(dock).cellsAmongWords(key).then(cells -> of(cells, directions, key, labels)));
    }

    private static Verdict<Location> of(List<Cell> cells, List<Direction> directions, String key, CellNames labels) {
        return Expect.atMostOne(
                        directions.stream(),
                        (one, other) -> Reason.UNREADABLE.because(Message.of("place.several-directions")))
                .then(direction -> direction
                        .map(way -> Heading.of(cells, way, labels))
                        .orElseGet(() -> Listed.of(cells, key, labels)));
    }

    private static Verdict<Direction> direction(String word, Dock dock) {
        return Verdict.found(
                Optional.ofNullable(DIRECTIONS.get(word)),
                () -> Reason.UNREADABLE.because(Message.of("place.unknown-word")
                        .with("word", Text.shortened(word))
                        .withTexts(
                                "ships",
                                dock.rules().shipTypes().stream()
                                        .map(ShipType::name)
                                        .toList())));
    }

    /** Cells without a direction. A second cell makes two ends of one cell, and a third a list of every cell. */
    interface Listed extends Location {
        Limit CELLS = new Limit(
                1,
                Limit.COLUMNS.most() * Limit.ROWS.most(),
                (range, number) ->
                        Message.of("limit.ship-cells").with("range", range).with("number", number));

        Listed and(Cell next);

        static Verdict<Location> of(List<Cell> cells, String key, CellNames labels) {
            return Verdict.accept(cells)
                    .check(all -> CELLS.exceededBy(all.size()))
                    .map(all -> {
                        Listed listed = new OneCell(all.get(0), key, labels);
                        for (Cell next : all.subList(1, all.size())) {
                            listed = listed.and(next);
                        }
                        return listed;
                    });
        }
    }

    /** {@code A1 down}, which any ship could be. */
    record Heading(Cell first, Direction direction) implements Location {
        static Verdict<Location> of(List<Cell> cells, Direction direction, CellNames labels) {
            return Expect.atMostOne(
                            cells.stream(),
                            (one, other) -> Reason.UNREADABLE.because(Message.of("place.direction-with-two-cells")
                                    .with("one", labels.name(one))
                                    .with("other", labels.name(other))))
                    .map(first -> new Heading(first.orElseThrow(), direction));
        }

        @Override
        public Verdict<Ship> of(ShipType type) {
            return Verdict.accept(new Ship(type.name(), type.shape().laid(first, direction)));
        }

        @Override
        public Verdict<Ship> ofNext(List<ShipType> waiting) {
            return of(waiting.get(0));
        }

        /** Ships of one shape take their turns, but a size cannot choose between two shapes. */
        @Override
        public Verdict<Ship> ofOneOf(List<ShipType> types) {
            ShipType next = types.get(0);
            return of(next).check(ship -> types.stream()
                    .filter(other -> !other.shape().equals(next.shape()))
                    .map(other -> Reason.UNREADABLE.because(Message.of("place.same-size")
                            .with("ship", next.name())
                            .with("otherShip", other.name())
                            .with("count", next.shape().size()))));
        }
    }

    /** {@code E5}. It stands for no ship but the next, because more often a direction was forgotten. */
    record OneCell(Cell cell, String key, CellNames labels) implements Listed {
        @Override
        public Listed and(Cell next) {
            return new Ends(List.of(cell, next), key, labels);
        }

        @Override
        public Verdict<Ship> of(ShipType type) {
            return Verdict.found(
                    covering(List.of(cell), type),
                    () -> Reason.WRONG_SHAPE.because(Message.of("place.needs-direction")
                            .with("ship", type.name())
                            .with("count", type.shape().size())));
        }

        @Override
        public Verdict<Ship> ofNext(List<ShipType> waiting) {
            return of(waiting.get(0));
        }
    }

    /** {@code B2 F2}. Both are spelt alike, because {@code H3 H 5} is a cell, a direction and a size. */
    record Ends(List<Cell> cells, String key, CellNames labels) implements Listed {
        @Override
        public Listed and(Cell next) {
            return new EveryCell(cells).and(next);
        }

        @Override
        public Verdict<Ship> of(ShipType type) {
            return covering(cells, type)
                    .map(Verdict::accept)
                    .orElseGet(() -> Expect.atMostOne(
                                    CellNotation.spellings(key).distinct(),
                                    (one, other) -> Reason.UNREADABLE.because(Message.of("place.ends-unalike")))
                            .check(alike -> bends(type))
                            .then(alike -> between(Collections.min(cells), Collections.max(cells), type)));
        }

        private Verdict<Ship> between(Cell first, Cell last, ShipType type) {
            Board span = new Board(Math.abs(last.column() - first.column()) + 1, last.row() - first.row() + 1);
            return Verdict.found(
                    startingAt(first, type.with(Bending.RIGID))
                            .filter(ship -> Collections.max(ship.cells()).equals(last))
                            .findFirst(),
                    () -> Reason.WRONG_SHAPE.because(Message.of("place.wrong-span")
                            .with("first", labels.name(first))
                            .with("last", labels.name(last))
                            .with("span", span.toString())
                            .with("ship", type.name())
                            .with("size", type.shape().size())));
        }

        private static Stream<Refusal> bends(ShipType type) {
            return type.shape().cells().stream()
                    .filter(cell -> cell.column() != 0)
                    .map(aside -> Reason.WRONG_SHAPE.because(Message.of("place.not-straight")
                            .with("ship", type.name())
                            .with("count", type.shape().size())));
        }
    }

    /** {@code C1 D1 E1}. */
    record EveryCell(List<Cell> cells) implements Listed {
        @Override
        public Listed and(Cell next) {
            return new EveryCell(Stream.concat(cells.stream(), Stream.of(next)).toList());
        }

        @Override
        public Verdict<Ship> of(ShipType type) {
            return Verdict.found(
                    covering(cells, type),
                    () -> Reason.WRONG_SHAPE.because(Message.of("place.wrong-cells")
                            .with("count", cells.size())
                            .with("ship", type.name())
                            .with("size", type.shape().size())
                            .with("rule", Placements.liberty(type))));
        }
    }
}
