package battleship.rules;

import static java.util.Comparator.comparingInt;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The outline of a ship or a weapon, heading down, with its first cell in reading order at the origin. It is rotated, never
 * mirrored. Make one with {@link #straight}, {@link #drawn} or {@link #pattern}.
 *
 * @param cells each cell's offset from the first
 */
public record Shape(List<Cell> cells) {
    public Shape {
        Cell first = Collections.min(cells);
        cells = cells.stream().map(cell -> cell.minus(first)).sorted().toList();
    }

    public static Verdict<Shape> straight(int length) {
        return Verdict.accept(length)
                .check(Limit.SHIP_LENGTH::exceededBy)
                .map(cells ->
                        new Shape(Direction.DOWN.walk(Cell.TOP_LEFT, cells).toList()));
    }

    /** Reads a picture of {@code #} and {@code .}. One that is wider than it is tall is taken to head right. */
    public static Verdict<Shape> drawn(String picture) {
        return Drawing.ship(picture).map(Shape::new).map(Shape::upright);
    }

    /** The same for a weapon, whose cells need not be joined. */
    public static Verdict<Shape> pattern(String picture) {
        return Drawing.cells(picture, Limit.WEAPON_LENGTH).map(Shape::new).map(Shape::upright);
    }

    public int size() {
        return cells.size();
    }

    /** The cells that the shape covers, in reading order, with its first cell on the given one. */
    public List<Cell> laid(Cell first, Direction heading) {
        return cells.stream().map(heading::turn).map(first::plus).sorted().toList();
    }

    /** The different ways it can lie, each pushed against the top and the left of the board. */
    public List<List<Cell>> rotations() {
        return Arrays.stream(Direction.values()).map(this::turned).distinct().toList();
    }

    /** Whether the cells are this shape, lying anywhere and heading any way. */
    public boolean matches(List<Cell> covered) {
        return rotations().contains(atTopLeft(covered));
    }

    /** The rows of the picture that {@link #drawn} reads. */
    public List<String> picture() {
        Map<Cell, String> ink = atTopLeft(cells).stream().collect(toMap(identity(), cell -> "#"));
        return bounds().rowsFrom(Cell.TOP_LEFT).stream()
                .map(row ->
                        row.stream().map(cell -> ink.getOrDefault(cell, ".")).collect(joining()))
                .toList();
    }

    /** The smallest board that holds the shape as it heads down. */
    public Board bounds() {
        Cell far = farCorner(atTopLeft(cells));
        return new Board(far.column() + 1, far.row() + 1);
    }

    /** One heading for each of its {@link #rotations}. */
    List<Direction> headings() {
        Map<List<Cell>, Direction> first = new LinkedHashMap<>();
        Arrays.stream(Direction.values()).forEach(heading -> first.putIfAbsent(turned(heading), heading));
        return List.copyOf(first.values());
    }

    /** Its cells in reading order, around this one. An even side has its extra cell to the right, or below. */
    public List<Cell> centred(Cell middle, Direction heading) {
        List<Cell> turned = turned(heading);
        Cell far = farCorner(turned);
        Cell corner = middle.minus(new Cell(far.column() / 2, far.row() / 2));
        return turned.stream().map(corner::plus).toList();
    }

    private List<Cell> turned(Direction heading) {
        return atTopLeft(laid(Cell.TOP_LEFT, heading));
    }

    private static Cell farCorner(List<Cell> cells) {
        return cells.stream()
                .reduce(
                        Cell.TOP_LEFT,
                        (one, other) ->
                                new Cell(Math.max(one.column(), other.column()), Math.max(one.row(), other.row())));
    }

    private Shape upright() {
        return Collections.min(
                List.of(this, new Shape(laid(Cell.TOP_LEFT, Direction.LEFT))),
                comparingInt(shape -> shape.bounds().columns()));
    }

    static List<Cell> atTopLeft(List<Cell> cells) {
        Cell corner = new Cell(
                cells.stream().mapToInt(Cell::column).min().orElse(0),
                cells.stream().mapToInt(Cell::row).min().orElse(0));
        return cells.stream().map(cell -> cell.minus(corner)).sorted().toList();
    }
}
