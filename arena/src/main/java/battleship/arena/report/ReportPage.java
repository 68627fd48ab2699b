package battleship.arena.report;

import static java.util.stream.Collectors.joining;

import battleship.arena.results.CellShares;
import battleship.arena.results.Histogram;
import battleship.arena.results.Results;
import battleship.arena.results.Score;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;

/** Results as one HTML page that needs nothing else. */
public final class ReportPage {
    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>%1$s</title>
            <style>
            body { font: 16px/1.5 system-ui, sans-serif; color: #1b2733; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
            h1 { font-size: 1.5rem; } h2 { font-size: 1.15rem; margin-top: 2rem; }
            table { border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums; }
            caption, figcaption { text-align: left; color: #52606d; white-space: nowrap; }
            th, td { padding: .25rem .75rem; text-align: right; border-bottom: 1px solid #d9e0e7; }
            th:first-child, td:first-child { text-align: left; }
            section { display: flex; flex-wrap: wrap; gap: 1.5rem; }
            figure { margin: 0; } svg { max-width: 100%%; height: auto; font-size: 11px; }
            </style>
            <h1>%1$s</h1>
            %2$s
            <h2>Shots to sink a fleet</h2>
            <p>%3$s</p>
            <section>%4$s</section>
            <h2>Where ships hide</h2>
            <p>The games in which a ship lay on each cell, in per cent.</p>
            <section>%5$s</section>
            <h2>Where each bot fires</h2>
            <p>The games in which it fired on each cell, in per cent.</p>
            <section>%6$s</section>
            </html>
            """;

    private ReportPage() {}

    public static String of(Results results) {
        List<Histogram> shots = results.scores().stream().map(Score::shots).toList();
        StringBuilder legend = new StringBuilder();
        StringBuilder hiding = new StringBuilder(heat("The hunted fleets", results.fleets(), results));
        StringBuilder firing = new StringBuilder();
        for (int bot = 0; bot < shots.size(); bot++) {
            legend.append(Charts.swatch(bot))
                    .append(' ')
                    .append(text(results.label(bot)))
                    .append(" &emsp;");
            hiding.append(heat(results.label(bot), results.scores().get(bot).hiding(), results));
            firing.append(heat(results.label(bot), results.scores().get(bot).firing(), results));
        }
        int cells = results.rules().board().cells().size();
        return PAGE.formatted(
                text(Figures.title(results)),
                Figures.of(results).stream().map(ReportPage::table).collect(joining("\n")),
                legend,
                figure("Games that took so many shots", Charts.histogram(shots, cells))
                        + figure("Games finished within so many shots", Charts.cumulative(shots, cells)),
                hiding,
                firing);
    }

    private static String table(Figures table) {
        return "<table><caption>" + text(table.caption()) + "</caption>\n"
                + row("th", table.rows().get(0))
                + table.rows().stream().skip(1).map(row -> row("td", row)).collect(joining()) + "</table>";
    }

    private static String row(String tag, List<String> cells) {
        return cells.stream()
                .map(cell -> "<" + tag + ">" + text(cell) + "</" + tag + ">")
                .collect(joining("", "<tr>", "</tr>\n"));
    }

    private static String heat(String caption, CellShares heat, Results results) {
        return heat.isEmpty() ? "" : figure(caption, Charts.heat(heat, results.rules()));
    }

    private static String figure(String caption, String picture) {
        return "<figure><figcaption>" + text(caption) + "</figcaption>" + picture + "</figure>\n";
    }

    private static String text(String text) {
        return StringEscapeUtils.escapeXml11(text);
    }
}
