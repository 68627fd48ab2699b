package battleship.arena.report;

import battleship.arena.results.CellShares;
import battleship.arena.results.Histogram;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.rules.placing.Waters;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The report's pictures, in SVG. No text of a user's goes into them. */
final class Charts {
    static final int MOST_LINES = 7;

    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");
    private static final List<String> DASHES = List.of("none", "7 3", "2 3", "9 3 2 3");
    private static final int LEFT = 44;
    private static final int TOP = 10;
    private static final int WIDTH = 430;
    private static final int HEIGHT = 240;
    private static final int BARS_HEIGHT = 70;

    /** About the most that a histogram has. Narrower ones would show only noise. */
    private static final int BARS = 34;

    private static final int CELL = 26;

    private Charts() {}

    static String swatch(int bot) {
        return svg(30, 10, "Line style", line(bot, "0,5 30,5"));
    }

    /** One bot's, on the scale that suits them all. */
    static String histogram(List<Histogram> bots, int bot, int cells) {
        int each = 1 + cells / BARS;
        List<double[]> bars =
                bots.stream().map(shots -> shares(shots, cells, each)).toList();
        double top = 2
                * Math.max(
                        1,
                        Math.ceil(bars.stream()
                                        .flatMapToDouble(Arrays::stream)
                                        .max()
                                        .orElse(0)
                                / 2));
        double across = WIDTH / (cells + 1.0);
        StringBuilder picture = axes(cells, top, BARS_HEIGHT, 2);
        for (int bar = 0; bar < bars.get(bot).length; bar++) {
            double height = BARS_HEIGHT * bars.get(bot)[bar] / top;
            picture.append(String.format(
                    Locale.ROOT,
                    "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='%s'/>",
                    LEFT + bar * each * across,
                    TOP + BARS_HEIGHT - height,
                    each * across - 1,
                    height,
                    COLOURS.get(bot)));
        }
        return svg(LEFT + WIDTH + 16, TOP + BARS_HEIGHT + 26, "Histogram of shots", picture.toString());
    }

    static String cumulative(List<Histogram> bots, int cells) {
        double across = WIDTH / (cells + 1.0);
        StringBuilder picture = axes(cells, 100, HEIGHT, 4);
        for (int bot = 0; bot < bots.size(); bot++) {
            double[] within = shares(bots.get(bot), cells, 1);
            Arrays.parallelPrefix(within, Double::sum);
            StringBuilder points = new StringBuilder();
            for (int shots = 0; shots <= cells; shots++) {
                points.append(String.format(
                        Locale.ROOT,
                        "%.1f,%.1f ",
                        LEFT + (shots + 0.5) * across,
                        TOP + HEIGHT * (1 - within[shots] / 100)));
            }
            picture.append(line(bot, points.toString()));
        }
        return svg(LEFT + WIDTH + 16, TOP + HEIGHT + 26, "Cumulative curve of shots", picture.toString());
    }

    static String heat(CellShares heat, Board board, CellNames labels) {
        List<Cell> cells = board.cells().stream().toList();
        double hottest = cells.stream().mapToDouble(heat::share).max().orElse(1);
        StringBuilder picture = new StringBuilder();
        for (Cell cell : cells) {
            double depth = heat.share(cell) / hottest;
            picture.append(square(cell, cell, "fill='hsl(205 75% " + Math.round(97 - 72 * depth) + "%)'"))
                    .append(label(
                            edge(cell.column()) + CELL / 2.0,
                            edge(cell.row()) + 17,
                            depth > 0.7 ? "#fff" : "#000",
                            Long.toString(Math.round(100 * heat.share(cell)))));
        }
        return board(Waters.at(Cell.TOP_LEFT, board), labels, "Heat map", picture.toString());
    }

    /** One fleet at the end of a game, with a mark for each shot that reached it. */
    static String fleet(View end, Seat owner) {
        Waters waters = end.setup().waters(owner);
        Fleet fleet = end.fleet(owner).orElse(Fleet.NONE);
        StringBuilder picture = ships(fleet, waters);
        for (int number = 1; number <= end.shots().size(); number++) {
            Shot shot = end.shots().get(number - 1);
            if (shot.reached().contains(owner)) {
                Cell at = shot.cell().minus(waters.corner());
                picture.append("<circle cx='" + (edge(at.column()) + CELL / 2) + "' cy='" + (edge(at.row()) + CELL / 2)
                        + (fleet.shipAt(shot.cell()).isPresent() ? "' r='8' class='hit'" : "' r='4' class='miss'")
                        + " data-shot='" + number + "'/>");
            }
        }
        return board(waters, end.rules().cellNames(), "Ships and shots", picture.toString());
    }

    static String fleet(Fleet fleet, Rules rules) {
        Waters waters = Waters.at(Cell.TOP_LEFT, rules.board());
        return board(waters, rules.cellNames(), "Ships", ships(fleet, waters).toString());
    }

    private static StringBuilder ships(Fleet fleet, Waters waters) {
        StringBuilder picture = new StringBuilder(
                square(Cell.TOP_LEFT, waters.farCorner().minus(waters.corner()), "class='fleet' fill='#eef5fa'"));
        for (Ship ship : fleet.ships()) {
            // Each cell is joined to those of its own ship, so that touching ships stay apart.
            for (Cell cell : ship.cells()) {
                Stream.of(cell, cell.plus(new Cell(1, 0)), cell.plus(new Cell(0, 1)))
                        .filter(ship.cells()::contains)
                        .forEach(next -> picture.append(
                                square(cell.minus(waters.corner()), next.minus(waters.corner()), "class='ship'")));
            }
        }
        return picture;
    }

    private static String board(Waters waters, CellNames labels, String title, String content) {
        StringBuilder picture = new StringBuilder(content);
        for (int column = 0; column < waters.board().columns(); column++) {
            String name = labels.column(waters.corner().plus(new Cell(column, 0)));
            picture.append(label(edge(column) + CELL / 2.0, 19, "#52606d", name));
        }
        for (int row = 0; row < waters.board().rows(); row++) {
            picture.append(label(
                    CELL / 2.0,
                    edge(row) + 17,
                    "#52606d",
                    labels.row(waters.corner().plus(new Cell(0, row)))));
        }
        return svg(edge(waters.board().columns()), edge(waters.board().rows()), title, picture.toString());
    }

    private static String square(Cell first, Cell last, String look) {
        return "<rect x='" + (edge(first.column()) + 1) + "' y='" + (edge(first.row()) + 1) + "' width='"
                + ((last.column() - first.column() + 1) * CELL - 2) + "' height='"
                + ((last.row() - first.row() + 1) * CELL - 2) + "' " + look + "/>";
    }

    /** The first row and column hold the labels. */
    private static int edge(int columnOrRow) {
        return (columnOrRow + 1) * CELL;
    }

    /** In per cent, for so many numbers of shots at a time. */
    private static double[] shares(Histogram shots, int cells, int each) {
        double[] shares = new double[cells / each + 1];
        for (int count = 0; count <= cells; count++) {
            shares[count / each] += 100.0 * shots.count(count) / Math.max(1, shots.size());
        }
        return shares;
    }

    private static StringBuilder axes(int cells, double top, int height, int lines) {
        StringBuilder picture = new StringBuilder();
        for (int tick = 0; tick <= lines; tick++) {
            int y = TOP + height - tick * height / lines;
            picture.append("<path d='M" + LEFT + " " + y + "h" + WIDTH + "' stroke='#d9e0e7'/>")
                    .append(label(LEFT / 2.0, y + 4, "#52606d", Math.round(top * tick / lines) + "%"));
        }
        for (int tick = 0; tick <= 4; tick++) {
            int shots = cells * tick / 4;
            picture.append(label(
                    LEFT + (shots + 0.5) * WIDTH / (cells + 1), TOP + height + 18, "#52606d", Integer.toString(shots)));
        }
        return picture;
    }

    private static String line(int bot, String points) {
        return "<polyline fill='none' stroke-width='2' stroke='%s' stroke-dasharray='%s' points='%s'/>"
                .formatted(COLOURS.get(bot % COLOURS.size()), DASHES.get(bot % DASHES.size()), points);
    }

    private static String label(double x, int y, String colour, String text) {
        return String.format(Locale.ROOT, "<text x='%.1f' y='%d' fill='%s'>%s</text>", x, y, colour, text);
    }

    private static String svg(int width, int height, String title, String content) {
        return "<svg role='img' aria-label='%3$s' width='%1$s' height='%2$s' viewBox='0 0 %1$s %2$s'>%4$s</svg>"
                .formatted(width, height, title, content);
    }
}
