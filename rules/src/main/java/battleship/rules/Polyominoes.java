package battleship.rules;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.stream.Stream;

/** Every way to join so many cells along their edges. */
final class Polyominoes {

    /** Six cells join in 216 ways, and each further cell makes nearly four times as many. */
    static final int LARGEST = 6;

    private static final List<List<Cell>> MONOMINOES = List.of(List.of(Cell.TOP_LEFT));
    private static final List<List<Cell>> DOMINOES = largerByOne(MONOMINOES);
    private static final List<List<Cell>> TROMINOES = largerByOne(DOMINOES);
    private static final List<List<Cell>> TETROMINOES = largerByOne(TROMINOES);
    private static final List<List<Cell>> PENTOMINOES = largerByOne(TETROMINOES);
    private static final List<List<Cell>> HEXOMINOES = largerByOne(PENTOMINOES);

    private static final List<List<List<Cell>>> BY_SIZE = Stream.of(
                    MONOMINOES, DOMINOES, TROMINOES, TETROMINOES, PENTOMINOES, HEXOMINOES)
            .map(Polyominoes::straightFirst)
            .toList();

    private Polyominoes() {}

    /** Each pushed against the top and the left, with the two straight ones first. */
    static List<List<Cell>> of(int size) {
        return BY_SIZE.get(Math.min(size, LARGEST) - 1);
    }

    private static List<List<Cell>> straightFirst(List<List<Cell>> shapes) {
        Shape straight = Shape.straight(shapes.get(0).size()).orElseThrow();
        return Stream.concat(straight.rotations().stream(), shapes.stream())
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
