package battleship.rules.placing;

import static java.util.function.Predicate.not;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Direction;
import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A fleet in the making. The ships placed so far are always legal together.
 *
 * @param rules what is to be placed, and how
 * @param waters where
 * @param placed the ships so far, in the order they were placed
 */
public record Dock(Rules rules, Waters waters, Fleet placed) {
    public static Dock empty(Rules rules) {
        return new Dock(rules, Waters.at(Cell.TOP_LEFT, rules.board()), Fleet.NONE);
    }

    /** The ships still to be placed. */
    public List<ShipType> waiting() {
        List<ShipType> waiting = new ArrayList<>(rules.fleet());
        placed.ships().forEach(ship -> waiting.remove(typeNamed(ship.name()).orElseThrow()));
        return List.copyOf(waiting);
    }

    /** The cells that another ship may cover. */
    public Cells freeCells() {
        return waters.cells().without(placed.cells()).without(rules.spacing().margin(placed.cells()));
    }

    /** The cells of these waters round a ship. */
    public Cells around(Ship ship) {
        return ship.surroundings().within(waters.cells());
    }

    /** The cells from which a ship can still be laid, heading some way. */
    public Cells firstCells(ShipType type) {
        Cells free = freeCells();
        return Cells.of(free.stream()
                .filter(first -> Arrays.stream(Direction.values())
                        .map(heading -> type.shape().laid(first, heading))
                        .anyMatch(cells -> cells.stream().allMatch(free::contains)))
                .toList());
    }

    /** Any of the ways in which a waiting ship can still lie, each as likely. */
    public Verdict<Ship> randomShip(String name, RandomGenerator random) {
        return waitingShip(name)
                .then(this::someRoomFor)
                .map(placements -> placements.get(random.nextInt(placements.size())));
    }

    /** The ways in which a ship can still lie, unless there is none. */
    Verdict<List<Ship>> someRoomFor(ShipType type) {
        return Expect.some(
                type.placements(freeCells()),
                () -> Reason.CANNOT_FIT.because(Message.of("fit.no-room").with("ship", type.name())));
    }

    public Verdict<Dock> place(Ship ship) {
        return waitingShip(ship.name())
                .then(type -> lyingOn(ship.cells(), type))
                .check(this::offTheBoard)
                .check(this::overlaps)
                .check(this::touches)
                .map(legal -> holding(
                        Stream.concat(placed.ships().stream(), Stream.of(legal)).toList()));
    }

    public Verdict<Dock> placeAll(List<Ship> ships) {
        Verdict<Dock> dock = Verdict.accept(this);
        for (Ship ship : ships) {
            dock = dock.then(soFar -> soFar.place(ship));
        }
        return dock;
    }

    public Verdict<Dock> undo() {
        return Expect.some(placed.ships(), () -> Reason.NOT_NOW.because(Message.of("place.nothing-to-undo")))
                .map(ships -> holding(ships.subList(0, ships.size() - 1)));
    }

    /** The finished fleet. */
    public Verdict<Fleet> launch() {
        return Verdict.accept(placed)
                .check(fleet -> waiting().stream()
                        .map(missing -> Reason.MISSING_SHIP.because(
                                Message.of("place.missing-ship").with("ship", missing.name()))));
    }

    /** The ship of this name, however it is typed. */
    public Verdict<ShipType> typeNamed(String name) {
        return Verdict.found(
                named(name, rules.fleet()),
                () -> Reason.NO_SUCH_SHIP.because(Message.of("place.unknown-ship")
                        .with("name", Text.shortened(name))
                        .withTexts(
                                "ships",
                                rules.shipTypes().stream().map(ShipType::name).toList())));
    }

    private Dock holding(List<Ship> ships) {
        return new Dock(rules, waters, new Fleet(ships));
    }

    private static Optional<ShipType> named(String name, List<ShipType> ships) {
        return ships.stream()
                .filter(type -> type.name().equals(name))
                .findFirst()
                .or(() -> ships.stream()
                        .filter(type -> Text.key(type.name()).equals(Text.key(name)))
                        .findFirst());
    }

    private Verdict<ShipType> waitingShip(String name) {
        return named(name, waiting())
                .map(Verdict::accept)
                .orElseGet(() -> typeNamed(name).then(Dock::alreadyPlaced));
    }

    private static Verdict<ShipType> alreadyPlaced(ShipType type) {
        return Verdict.refuse(
                Reason.NO_SUCH_SHIP.because(Message.of("place.already-placed").with("ship", type.name())));
    }

    private static Verdict<Ship> lyingOn(List<Cell> cells, ShipType type) {
        return Verdict.found(
                Placements.covering(cells, type),
                () -> Reason.WRONG_SHAPE.because(Message.of("place.wrong-shape")
                        .with("ship", type.name())
                        .with("size", type.shape().size())
                        .with("rule", type.bending().rule())));
    }

    private Stream<Refusal> offTheBoard(Ship ship) {
        return ship.cells().stream()
                .filter(not(waters.cells()::contains))
                .map(outside -> Reason.OFF_BOARD.because(Message.of("place.off-board")
                        .with("ship", ship.name())
                        .with("range", waters.extent(rules.cellNames()))));
    }

    private Stream<Refusal> overlaps(Ship ship) {
        return placed.ships().stream()
                .flatMap(other -> ship.cells().stream()
                        .filter(other.cells()::contains)
                        .map(shared -> Reason.OVERLAP.because(Message.of("place.overlap")
                                .with("ship", ship.name())
                                .with("otherShip", other.name())
                                .with("cell", rules.cellNames().name(shared)))));
    }

    private Stream<Refusal> touches(Ship ship) {
        return placed.ships().stream()
                .flatMap(other -> ship.cells().stream()
                        .filter(rules.spacing().margin(Cells.of(other.cells()))::contains)
                        .map(close -> Reason.TOUCHING.because(Message.of("place.touching")
                                .with("ship", ship.name())
                                .with("otherShip", other.name())
                                .with("cell", rules.cellNames().name(close))
                                .with("rule", rules.spacing().rule()))));
    }
}
