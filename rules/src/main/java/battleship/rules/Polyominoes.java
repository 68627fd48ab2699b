package battleship.rules;

import static java.util.function.Predicate.not;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Every way to join so many cells along their edges. */
final class Polyominoes {

    /** Six cells join in 216 ways, and each further cell makes nearly four times as many. */
    static final int LARGEST = 6;

    private static final Map<Integer, List<List<Cell>>> BY_SIZE = new ConcurrentHashMap<>();

    private Polyominoes() {}

    /** Each pushed against the top and the left, with the two straight ones first. */
    static List<List<Cell>> of(int size) {
        return BY_SIZE.computeIfAbsent(Math.min(size, LARGEST), Polyominoes::grow);
    }

    private static List<List<Cell>> grow(int size) {
        List<List<Cell>> shapes = List.of(List.of(Cell.TOP_LEFT));
        for (UnaryOperator<List<List<Cell>>> step :
                Collections.<UnaryOperator<List<List<Cell>>>>nCopies(size - 1, Polyominoes::largerByOne)) {
            shapes = step.apply(shapes);
        }
        return Stream.concat(Shape.straight(size).orElseThrow().rotations().stream(), shapes.stream())
                .distinct()
                .toList();
    }

    private static List<List<Cell>> largerByOne(List<List<Cell>> shapes) {
        return shapes.stream().flatMap(Polyominoes::withAnotherCell).distinct().toList();
    }

    private static Stream<List<Cell>> withAnotherCell(List<Cell> cells) {
        return cells.stream()
                .flatMap(Cell::neighbours)
                .filter(not(cells::contains))
                .map(next -> Shape.atTopLeft(
                        Stream.concat(cells.stream(), Stream.of(next)).toList()));
    }
}
