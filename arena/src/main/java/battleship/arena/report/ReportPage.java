package battleship.arena.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import battleship.arena.results.Histogram;
import battleship.arena.results.Rank;
import battleship.arena.results.Results;
import battleship.formats.ClassPath;
import battleship.formats.Sha256;
import battleship.rules.Rules;
import battleship.rules.text.Text;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/** Results as one HTML file that needs nothing else: the ranking, and behind each name a page of its own. */
public final class ReportPage {
    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy"
              content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-%2$s'">
            <title>%1$s</title>
            <style>%3$s</style>
            %4$s
            <main>
            <h1>%1$s</h1>
            %5$s
            </main>
            <script>%6$s</script>
            </html>
            """;

    private ReportPage() {}

    public static String of(Results results) {
        Summary summary = new Summary(results);
        return of(
                summary.title(),
                IntStream.range(0, results.entries().size())
                        .mapToObj(bot -> new EntrantPage(results, summary, bot).html())
                        .collect(joining()),
                summary.verdict().stream().map(part -> Html.element("p", part)).collect(joining())
                        + summary.tables().stream().map(Html::table).collect(joining())
                        + commands(results)
                        + setAside(results, summary.setAside())
                        + shots(results)
                        + hunted(results));
    }

    /** The title is text, and the rest is markup. */
    static String of(String title, String pages, String main) {
        String script = resource("report.js");
        return PAGE.formatted(
                Html.text(title),
                Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Sha256.hex(script))),
                resource("report.css"),
                pages,
                main,
                script);
    }

    private static String setAside(Results results, List<Integer> bots) {
        return bots.isEmpty()
                ? ""
                : bots.stream()
                        .map(bot -> Html.element("dt", results.label(bot))
                                + Html.element(
                                        "dd", results.entries().get(bot).fault().orElseThrow()))
                        .collect(joining("", "<h2>Set aside</h2><dl>", "</dl>\n"));
    }

    private static String commands(Results results) {
        String listed = IntStream.range(0, results.entries().size())
                .filter(bot -> results.entries().get(bot).isOwnCommand())
                .mapToObj(bot -> Html.element("dt", results.label(bot))
                        + Html.element(
                                "dd", Text.visible(results.entries().get(bot).command())))
                .collect(joining());
        return listed.isEmpty() ? "" : "<h2>Commands</h2><dl>" + listed + "</dl>\n";
    }

    /** More lines than there are colours could not be told apart. */
    private static String shots(Results results) {
        List<Integer> bots = results.ranking().stream()
                .map(Rank::bot)
                .limit(Charts.MOST_LINES)
                .toList();
        if (bots.isEmpty() || results.kind() == Results.Kind.PLACINGS) {
            return "";
        }
        List<Histogram> shots =
                bots.stream().map(bot -> results.score(bot).shots()).toList();
        int cells = results.terms().rules().board().cells().size();
        String whose = bots.size() < results.ranking().size() ? ", for the first " + bots.size() : "";
        String legend = bots.stream()
                .map(bot ->
                        "<span>" + Charts.swatch(bots.indexOf(bot)) + " " + Html.text(results.label(bot)) + "</span>")
                .collect(joining(" ", "<p class='legend'>", "</p>"));
        String histograms = bots.stream()
                .map(bot -> Html.figure(results.label(bot), Charts.histogram(shots, bots.indexOf(bot), cells)))
                .collect(joining());
        return Html.element("h2", "Shots to sink a fleet" + whose)
                + "<section><div><p class='note'>Games that took so many shots</p>" + histograms
                + "</div><div><p class='note'>Games finished within so many shots</p>" + legend
                + Charts.cumulative(shots, cells) + "</div></section>\n";
    }

    private static String hunted(Results results) {
        Rules rules = results.terms().rules();
        return results.fleets().isEmpty()
                ? ""
                : Html.element("h2", "The hunted fleets")
                        + Html.figure(
                                "Games with a ship on each cell, in per cent",
                                Charts.heat(results.fleets(), rules.board(), rules.cellNames()));
    }

    /** A browser reads line breaks as plain newlines before it checks a script's hash. */
    private static String resource(String name) {
        return new String(ClassPath.read(ReportPage.class, name), UTF_8).replace("\r\n", "\n");
    }
}
