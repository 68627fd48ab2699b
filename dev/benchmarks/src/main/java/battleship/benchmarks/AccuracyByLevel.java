package battleship.benchmarks;

import battleship.rules.Contest;
import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.solver.play.Level;
import battleship.solver.review.Accuracy;
import battleship.solver.review.Review;
import battleship.table.Lineup;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * Each level's accuracy in classic hunts, and how it goes with luck beside how the hit rate does. The argument is the
 * hunts for each level.
 */
public final class AccuracyByLevel {
    private AccuracyByLevel() {}

    public static void main(String[] arguments) {
        int hunts = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 20;
        System.out.println("| Level | Accuracy | Its correlation with luck | The hit rate's |");
        for (Level level : Level.values()) {
            Setup setup = Setup.of(
                            Preset.CLASSIC.rules().with(Contest.SOLO),
                            Lineup.of(List.of(level.toString())).orElseThrow())
                    .orElseThrow();
            Sample accuracies = new Sample();
            SimpleRegression accuracy = new SimpleRegression();
            SimpleRegression hitRate = new SimpleRegression();
            for (int seed = 0; seed < hunts; seed++) {
                List<Game> games = new ArrayList<>(List.of(Game.start(setup)));
                for (Move move : Played.game(setup, seed).moves()) {
                    games.add(games.get(games.size() - 1).play(move).orElseThrow());
                }
                View end = games.get(games.size() - 1).publicView();
                Review.Card card = Review.of(end, version -> games.get(version).publicView())
                        .card(Seat.FIRST);
                int figure = Accuracy.of(card).orElseThrow();
                accuracies.add(figure);
                accuracy.addData(card.luck(), figure);
                hitRate.addData(
                        card.luck(), (double) card.hits() / card.grades().size());
            }
            System.out.printf(
                    "| %s | %s | %s | %s |%n", level, accuracies.text(1), correlation(accuracy), correlation(hitRate));
        }
    }

    private static String correlation(SimpleRegression pairs) {
        return String.format(
                Locale.ROOT, "%.2f ± %.2f", pairs.getR(), Math.sqrt((1 - pairs.getRSquare()) / (pairs.getN() - 2)));
    }
}
