package battleship.arena.report;

import static java.util.stream.Collectors.joining;

import battleship.arena.results.Mistakes;
import battleship.arena.results.NotableGame;
import battleship.arena.results.Results;
import battleship.arena.results.Score;
import battleship.console.draw.Layout;
import battleship.formats.Shell;
import battleship.rules.text.Text;
import battleship.solver.review.MistakeKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What one bot's author should know: its time, its mistakes and its worst games. */
record Advice(Results results, int bot) {
    private static final String INDENT = "  ";

    /** For a terminal. A command is never wrapped, so that it can be copied. */
    List<String> lines(Function<NotableGame, Optional<Path>> saved) {
        List<String> lines = new ArrayList<>(List.of(heading()));
        time().ifPresent(sentence -> lines.addAll(indented(sentence)));
        reviewed().ifPresent(sentence -> lines.addAll(indented(sentence)));
        mistakes().forEach(line -> lines.add(INDENT + INDENT + line));
        commonest().ifPresent(sentence -> lines.addAll(indented(sentence)));
        if (results.kind() == Results.Kind.HUNT && !score().worst().isEmpty()) {
            lines.add(INDENT + "Its worst games:");
            for (NotableGame game : score().worst()) {
                lines.add(INDENT + INDENT + "Game " + game.number() + ", " + game.cost() + " shots"
                        + saved.apply(game)
                                .map(file -> ": battleship review " + Text.visible(Shell.quote(file.toString())))
                                .orElse(""));
            }
        }
        return lines;
    }

    String html() {
        String paragraphs = Stream.of(Optional.of("Its command: " + command()), time(), reviewed())
                .flatMap(Optional::stream)
                .map(sentence -> Html.element("p", sentence))
                .collect(joining());
        return paragraphs
                + commonest()
                        .map(sentence -> mistakes().stream()
                                        .map(line -> Html.element("li", line.strip()))
                                        .collect(joining("", "<ul>", "</ul>"))
                                + Html.element("p", sentence))
                        .orElse("");
    }

    private String heading() {
        return results.label(bot) + (results.label(bot).equals(command()) ? "" : " = " + command());
    }

    private String command() {
        return Text.visible(results.entries().get(bot).command());
    }

    private Optional<String> time() {
        return Optional.of(score())
                .filter(score -> score.moves() > 0 && !Double.isNaN(score.slowestMicros()))
                .map(score -> "It took " + Summary.time(score.microsPerMove()) + " a shot on average, and "
                        + Summary.time(score.slowestMicros()) + " for its slowest answer.");
    }

    private Optional<String> reviewed() {
        Mistakes found = score().mistakes();
        String games = "A review of " + found.games() + (found.games() == 1 ? " game" : " games");
        return Optional.of(games + (found.kinds().isEmpty() ? " found no mistake." : " found these mistakes:"))
                .filter(any -> found.games() > 0);
    }

    private List<String> mistakes() {
        Mistakes found = score().mistakes();
        return found.kinds().stream()
                .map(kind -> String.format(
                        Locale.ROOT,
                        "%4.1f a game, costing about %4.1f shots: %s",
                        (double) found.count(kind) / found.games(),
                        found.cost(kind) / found.games(),
                        name(kind)))
                .toList();
    }

    private Optional<String> commonest() {
        return score().mistakes().kinds().stream()
                .findFirst()
                .map(kind -> "Its commonest mistake is " + name(kind) + ". " + remedy(kind));
    }

    private static String name(MistakeKind kind) {
        return switch (kind) {
            case IMPOSSIBLE_CELL -> "firing where no ship can be";
            case LEFT_A_HIT -> "leaving a wounded ship";
            case WRONG_SIDE -> "trying the wrong side of a hit";
            case UNLIKELY_CELL -> "searching an unlikely cell";
        };
    }

    private static String remedy(MistakeKind kind) {
        return switch (kind) {
            case IMPOSSIBLE_CELL ->
                "Skip a cell unless some ship that is still afloat fits over it. No other ship can use the hits on a sunk one.";
            case LEFT_A_HIT -> "Keep firing round a hit until a sinking accounts for it.";
            case WRONG_SIDE ->
                "Follow a line of hits to its ends. Beside a lone hit, take the side with the most room.";
            case UNLIKELY_CELL ->
                "Count the ways in which the ships afloat can lie over each cell, and fire where there are most.";
        };
    }

    private Score score() {
        return results.score(bot);
    }

    private static List<String> indented(String sentence) {
        return Layout.wrap(sentence, Layout.PAGE - INDENT.length()).stream()
                .map(INDENT::concat)
                .toList();
    }
}
