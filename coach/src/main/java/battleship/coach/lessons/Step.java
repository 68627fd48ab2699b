package battleship.coach.lessons;

import static java.util.stream.Collectors.joining;

import battleship.coach.proof.Codes;
import battleship.coach.proof.LayoutsLeft;
import battleship.coach.proof.Position;
import battleship.coach.sheets.Sea;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** One board of a lesson: a task, the shots that it allows, and what it has shown once it is done. */
final class Step {
    /** Why a cell will not do, if it will not. */
    interface Rule {
        Optional<Message> objection(LayoutsLeft left, Cell cell);
    }

    final Message task;
    final Message moral;
    final Position start;
    Rule rule = (left, cell) -> Optional.empty();
    Predicate<Position> isDone = position -> position.hitsLeft() == 0;
    BiFunction<LayoutsLeft, Cell, Position> move =
            (left, cell) -> left.position().after(cell);
    BiConsumer<Sea, LayoutsLeft> drawing = (sea, left) -> {};

    /** What is drawn once it is done. */
    BiConsumer<Sea, LayoutsLeft> reveal = (sea, left) -> {};

    Step(Message task, Message moral, int size, String shots, Ship... ships) {
        this.task = task;
        this.moral = moral;
        start = Position.of(size, new Fleet(List.of(ships)), Codes.cells(shots));
    }

    Step allowing(Rule only) {
        rule = only;
        return this;
    }

    Step until(Predicate<Position> goal) {
        isDone = goal;
        return this;
    }

    Step moving(BiFunction<LayoutsLeft, Cell, Position> how) {
        move = how;
        return this;
    }

    Step showing(BiConsumer<Sea, LayoutsLeft> marks) {
        drawing = drawing.andThen(marks);
        return revealing(marks);
    }

    Step revealing(BiConsumer<Sea, LayoutsLeft> marks) {
        reveal = reveal.andThen(marks);
        return this;
    }

    /** The ship moves out of a shot's way for as long as the answers leave it somewhere to go, so luck plays no part. */
    Step slippery() {
        return moving((left, cell) -> {
            Position position = left.position();
            Fleet fleet = left.fleets().stream()
                    .filter(layout -> layout.shipAt(cell).isEmpty())
                    .findFirst()
                    .orElse(position.fleet());
            return Position.of(position.size(), fleet, position.shots()).after(cell);
        });
    }

    /** Every cell but these has been tried. */
    static String allBut(int size, String open) {
        List<Cell> cells = Codes.cells(open);
        return Position.of(size, Fleet.NONE, List.of()).cells().stream()
                .filter(cell -> !cells.contains(cell))
                .map(Position::name)
                .collect(joining());
    }
}
