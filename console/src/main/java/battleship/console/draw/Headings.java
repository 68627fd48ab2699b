package battleship.console.draw;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Shape;
import battleship.rules.Weapon;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Shows a shaped ship or a weapon heading each way, with @ on the cell to type. */
final class Headings {
    private static final int NARROWEST = 8;

    private Headings() {}

    /** The narrowest that a ship fits is its kind. */
    private enum Hull {
        /** It needs no pictures. */
        STRAIGHT(1) {
            @Override
            List<String> pictures(Shape shape, Palette palette) {
                return List.of();
            }
        },
        SHAPED(Integer.MAX_VALUE);

        private final int widest;

        Hull(int widest) {
            this.widest = widest;
        }

        List<String> pictures(Shape shape, Palette palette) {
            return Headings.pictures(List.of(Direction.values()), shape, shape::laid, palette);
        }
    }

    static List<String> of(Shape shape, Palette palette) {
        return Arrays.stream(Hull.values())
                .filter(hull -> hull.widest >= shape.bounds().columns())
                .findFirst()
                .orElseThrow()
                .pictures(shape, palette);
    }

    static List<String> of(Weapon weapon, Shape shape, Palette palette) {
        return pictures(weapon.headings(), shape, shape::centred, palette);
    }

    private static List<String> pictures(
            List<Direction> headings, Shape shape, BiFunction<Cell, Direction, List<Cell>> laid, Palette palette) {
        List<List<String>> pictures = headings.stream()
                .map(heading -> picture(laid.apply(Cell.TOP_LEFT, heading), heading, palette))
                .toList();
        return Layout.flow(pictures, Math.max(NARROWEST, 2 * shape.bounds().rows()));
    }

    private static List<String> picture(List<Cell> cells, Direction heading, Palette palette) {
        IntSummaryStatistics columns = cells.stream().mapToInt(Cell::column).summaryStatistics();
        IntSummaryStatistics rows = cells.stream().mapToInt(Cell::row).summaryStatistics();
        Map<Cell, String> ink =
                new HashMap<>(cells.stream().collect(toMap(identity(), cell -> Symbol.SHIP.painted(palette))));
        ink.put(Cell.TOP_LEFT, palette.paint(Ink.HEADING, "@"));
        Stream<String> drawing = new Board(columns.getMax() - columns.getMin() + 1, rows.getMax() - rows.getMin() + 1)
                .rowsFrom(new Cell(columns.getMin(), rows.getMin())).stream()
                        .map(row -> row.stream()
                                .map(cell -> ink.getOrDefault(cell, " "))
                                .collect(joining(" ")));
        return Stream.concat(Stream.of(heading.word().text()), drawing).toList();
    }
}
