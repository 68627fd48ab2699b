package battleship.arena.report;

import battleship.arena.results.CellShares;
import battleship.arena.results.Histogram;
import battleship.rules.Cell;
import battleship.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The report's pictures, in SVG. No text of a user's goes into them. */
final class Charts {
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");
    private static final List<String> DASHES = List.of("none", "7 3", "2 3", "9 3 2 3");
    private static final int LEFT = 44;
    private static final int TOP = 10;
    private static final int WIDTH = 430;
    private static final int HEIGHT = 240;
    private static final int CELL = 26;

    private Charts() {}

    static String swatch(int bot) {
        return svg(30, 10, "Line style", line(bot, "0,5 30,5"));
    }

    static String histogram(List<Histogram> bots, int cells) {
        List<double[]> shares = bots.stream().map(shots -> shares(shots, cells)).toList();
        double highest = shares.stream().flatMapToDouble(Arrays::stream).max().orElse(0);
        return steps(shares, 4 * Math.max(1, Math.ceil(highest / 4)), "Histogram of shots");
    }

    static String cumulative(List<Histogram> bots, int cells) {
        List<double[]> shares = bots.stream().map(shots -> shares(shots, cells)).toList();
        shares.forEach(each -> Arrays.parallelPrefix(each, Double::sum));
        return steps(shares, 100, "Cumulative curve of shots");
    }

    static String heat(CellShares heat, Rules rules) {
        List<Cell> cells = rules.board().cells().stream().toList();
        double hottest = cells.stream().mapToDouble(heat::share).max().orElse(1);
        StringBuilder picture = new StringBuilder();
        for (Cell cell : cells) {
            int x = (cell.column() + 1) * CELL;
            int y = (cell.row() + 1) * CELL;
            double depth = heat.share(cell) / hottest;
            picture.append(String.format(
                    Locale.ROOT,
                    "<rect x='%d' y='%d' width='%d' height='%d' fill='hsl(205 75%% %.0f%%)'/>",
                    x,
                    y,
                    CELL - 1,
                    CELL - 1,
                    97 - 72 * depth));
            picture.append(label(
                    x + CELL / 2.0,
                    y + 17,
                    depth > 0.7 ? "#fff" : "#000",
                    Long.toString(Math.round(100 * heat.share(cell)))));
            if (cell.row() == 0) {
                picture.append(
                        label(x + CELL / 2.0, 19, "#52606d", rules.labels().column(cell)));
            }
            if (cell.column() == 0) {
                picture.append(
                        label(CELL / 2.0, y + 17, "#52606d", rules.labels().row(cell)));
            }
        }
        return svg(
                (rules.board().columns() + 1) * CELL,
                (rules.board().rows() + 1) * CELL,
                "Heat map",
                picture.toString());
    }

    private static double[] shares(Histogram shots, int cells) {
        return IntStream.rangeClosed(0, cells)
                .mapToDouble(count -> 100.0 * shots.count(count) / Math.max(1, shots.size()))
                .toArray();
    }

    private static String steps(List<double[]> series, double top, String title) {
        int most = series.get(0).length - 1;
        double across = WIDTH / (most + 1.0);
        StringBuilder picture = new StringBuilder();
        for (int tick = 0; tick <= 4; tick++) {
            int y = TOP + HEIGHT - tick * HEIGHT / 4;
            int shots = most * tick / 4;
            picture.append("<path d='M" + LEFT + " " + y + "h" + WIDTH + "' stroke='#d9e0e7'/>")
                    .append(label(LEFT / 2.0, y + 4, "#52606d", Math.round(top * tick / 4) + "%"))
                    .append(label(
                            LEFT + (shots + 0.5) * across, TOP + HEIGHT + 18, "#52606d", Integer.toString(shots)));
        }
        for (int bot = 0; bot < series.size(); bot++) {
            StringBuilder points = new StringBuilder();
            for (int shots = 0; shots <= most; shots++) {
                double y = TOP + HEIGHT * (1 - series.get(bot)[shots] / top);
                points.append(String.format(
                        Locale.ROOT, "%.1f,%.1f %.1f,%.1f ", LEFT + shots * across, y, LEFT + (shots + 1) * across, y));
            }
            picture.append(line(bot, points.toString()));
        }
        return svg(LEFT + WIDTH + 16, TOP + HEIGHT + 26, title, picture.toString());
    }

    private static String line(int bot, String points) {
        return "<polyline fill='none' stroke-width='2' stroke='%s' stroke-dasharray='%s' points='%s'/>"
                .formatted(COLOURS.get(bot % COLOURS.size()), DASHES.get(bot % DASHES.size()), points);
    }

    private static String label(double x, int y, String colour, String text) {
        return String.format(
                Locale.ROOT, "<text x='%.1f' y='%d' text-anchor='middle' fill='%s'>%s</text>", x, y, colour, text);
    }

    private static String svg(int width, int height, String title, String content) {
        return "<svg role='img' aria-label='%3$s' width='%1$s' height='%2$s' viewBox='0 0 %1$s %2$s'>%4$s</svg>"
                .formatted(width, height, title, content);
    }
}
