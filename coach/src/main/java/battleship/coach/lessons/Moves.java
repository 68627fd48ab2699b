package battleship.coach.lessons;

import static java.util.Comparator.comparingInt;

import battleship.coach.proof.LayoutsLeft;
import battleship.coach.proof.Position;
import battleship.coach.proof.Proof;
import battleship.coach.sheets.Sea;
import battleship.coach.sheets.Words;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the lessons allow, and what they draw. */
final class Moves {
    private Moves() {}

    static Optional<Message> whereAShipMayBe(LayoutsLeft left, Cell cell) {
        return left.covering(cell) == 0 ? Optional.of(Words.empty(cell)) : Optional.empty();
    }

    static Optional<Message> besideAWound(LayoutsLeft left, Cell cell) {
        Position position = left.position();
        Cells wounds = new Fleet(position.afloat()).cells().within(position.tried());
        if (wounds.size() > 0 && wounds.stream().noneMatch(wound -> Position.areBeside(wound, cell))) {
            return Optional.of(Message.of("coach.rule.beside"));
        }
        return unless(left.covering(cell) > 0, Message.of("coach.rule.straight").with("cell", Position.name(cell)));
    }

    static Optional<Message> onOneColour(LayoutsLeft left, Cell cell) {
        return unless(isLight(cell), Message.of("coach.rule.colour").with("cell", Position.name(cell)));
    }

    /** Among the cells with at least this share of the most. */
    static Step.Rule roomy(double share) {
        return (left, cell) -> unless(
                left.covering(cell) >= share * left.mostCovering(),
                Message.of("coach.rule.room")
                        .with("cell", Position.name(cell))
                        .with("some", left.covering(cell))
                        .with("most", left.mostCovering()));
    }

    static Optional<Message> provenBest(LayoutsLeft left, Cell cell) {
        Proof proof = Proof.quick(left.position()).orElseThrow();
        return whereAShipMayBe(left, cell)
                .or(() -> unless(
                        proof.cost(cell) == 0,
                        Message.of("coach.rule.best")
                                .with("cell", Position.name(cell))
                                .with("shots", Words.hundredths(proof.cost(cell)))));
    }

    static Optional<Message> onTheRim(LayoutsLeft left, Cell cell) {
        int last = left.position().size() - 1;
        return unless(cell.column() % last == 0 || cell.row() % last == 0, Message.of("coach.rule.rim"));
    }

    /** Makes the step one of hiding: a tap lays a ship over that cell, clear of the others and far from the middle. */
    static Step hiding(Step step, String name, int length, Step.Rule rule) {
        return step.allowing((left, cell) -> rule.objection(left, cell)
                        .or(() -> unless(
                                berth(left.position(), name, length, cell).isPresent(),
                                Message.of("coach.rule.apart"))))
                .moving((left, cell) -> {
                    List<Ship> ships = new ArrayList<>(left.position().fleet().ships());
                    ships.add(berth(left.position(), name, length, cell).orElseThrow());
                    return Position.of(left.position().size(), new Fleet(ships), List.of());
                })
                .until(position -> !position.fleet().equals(step.start.fleet()))
                .showing(Moves::ships);
    }

    private static Optional<Ship> berth(Position position, String name, int length, Cell cell) {
        int last = position.size() - 1;
        return places(position.size(), name, length).fleets().stream()
                .map(fleet -> fleet.ships().get(0))
                .filter(ship -> ship.cells().contains(cell))
                .filter(ship -> position.fleet().ships().stream().noneMatch(other -> Position.touch(ship, other)))
                .max(comparingInt(ship -> ship.cells().stream()
                        .mapToInt(part -> Math.max(Math.abs(2 * part.column() - last), Math.abs(2 * part.row() - last)))
                        .sum()));
    }

    /** Of one ship on an empty board. */
    static LayoutsLeft places(int size, String name, int length) {
        Ship ship = new Ship(
                name, IntStream.range(0, length).mapToObj(Position::cell).toList());
        return LayoutsLeft.of(Position.of(size, new Fleet(List.of(ship)), List.of()), Integer.MAX_VALUE)
                .orElseThrow();
    }

    static void ships(Sea sea, LayoutsLeft left) {
        sea.with(left.position().fleet());
    }

    static void chessboard(Sea sea, LayoutsLeft left) {
        left.position().cells().stream().filter(Moves::isLight).forEach(sea.light::add);
    }

    static void ways(Sea sea, LayoutsLeft left) {
        for (Cell cell : left.open()) {
            sea.write(
                    cell,
                    Words.number(left.covering(cell)),
                    (double) left.covering(cell) / left.mostCovering(),
                    Message.of("coach.ways").with("ways", left.covering(cell)));
        }
    }

    static boolean hasHit(Position position) {
        return position.hitsLeft() < position.fleet().cells().size();
    }

    private static boolean isLight(Cell cell) {
        return (cell.column() + cell.row()) % 2 == 1;
    }

    private static Optional<Message> unless(boolean isRight, Message objection) {
        return isRight ? Optional.empty() : Optional.of(objection);
    }
}
