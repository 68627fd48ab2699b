package battleship.arena.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import battleship.arena.results.CellShares;
import battleship.arena.results.Results;
import battleship.arena.results.Score;
import battleship.bots.Forfeit;
import battleship.formats.json.Json;
import battleship.rules.Board;
import battleship.rules.Rules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One bot's part of the report. */
record EntrantPage(Results results, Summary summary, int bot) {
    String html() {
        Score score = results.score(bot);
        if (score.games() == 0) {
            return "";
        }
        Figures standings = summary.standings();
        Figures against = summary.against(bot);
        return "<article id='" + Html.idOf(bot) + "'><p><a href='#'>All the results</a></p>"
                + Html.element("h1", results.label(bot))
                + standings.columns().stream()
                        .filter(column -> column.role() != Figures.Role.NAME)
                        .map(column ->
                                "<div>" + Html.element("dt", column.heading().replace("#", "Place"))
                                        + Html.element("dd", column.cell().apply(bot)) + "</div>")
                        .collect(joining("", "<dl class='facts'>", "</dl>"))
                + summary.verdict().stream()
                        .map(part -> Html.element("p", part))
                        .collect(joining())
                + new Advice(results, bot).html()
                + heatMaps(score)
                + forfeits(score)
                + score.best().map(game -> ReplayPicture.of("Best game", game)).orElse("")
                + score.worst().stream()
                        .findFirst()
                        .filter(game ->
                                game.number() != score.best().orElseThrow().number())
                        .map(game -> ReplayPicture.of("Worst game", game))
                        .orElse("")
                + (against.bots().isEmpty() ? "" : Html.element("h2", "Against the others") + Html.table(against))
                + "</article>\n";
    }

    private String heatMaps(Score score) {
        Rules rules = results.terms().rules();
        Board chart =
                results.terms().table().map(table -> table.chart().board()).orElse(rules.board());
        String maps = heatMap("Where it hides", score.hiding(), rules.board())
                + heatMap("Where it fires", score.firing(), chart);
        return maps.isEmpty()
                ? ""
                : "<h2>Heat maps</h2><p class='note'>Each cell's share of its games, in per cent.</p><section>" + maps
                        + "</section>\n";
    }

    private String heatMap(String caption, CellShares shares, Board board) {
        return shares.isEmpty()
                ? ""
                : Html.figure(
                        caption,
                        Charts.heat(shares, board, results.terms().rules().cellNames()));
    }

    private static String forfeits(Score score) {
        if (score.forfeits() == 0) {
            return "";
        }
        String counts = score.forfeitsByCause().entrySet().stream()
                .map(cause -> cause.getValue() + " by " + Json.word(cause.getKey()))
                .collect(joining(", "));
        int shown = score.firstForfeits().size();
        Map<String, List<Map.Entry<Long, Forfeit.Account>>> alike = score.firstForfeits().entrySet().stream()
                .collect(groupingBy(forfeit -> forfeit.getValue().likeness(), LinkedHashMap::new, toList()));
        return Html.element("h2", "Forfeits")
                + Html.element("p", counts + (shown < score.forfeits() ? ". The first " + shown + ":" : "."))
                + alike.values().stream().map(EntrantPage::alike).collect(joining("", "<dl>", "</dl>\n"));
    }

    private static String alike(List<Map.Entry<Long, Forfeit.Account>> forfeits) {
        String others =
                forfeits.stream().skip(1).map(each -> each.getKey().toString()).collect(joining(", "));
        return Html.element(
                        "dt", "Game " + forfeits.get(0).getKey() + (others.isEmpty() ? "" : ", and likewise " + others))
                + Html.element("dd", forfeits.get(0).getValue().full());
    }
}
