package battleship.arena.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Where a bot stands, and with 95% confidence the places that it could truly deserve.
 *
 * @param bot its place among the entrants
 * @param place from 1; equals share one
 * @param highest one more than the number of bots that are clearly better
 * @param lowest the number of bots that are not clearly worse
 */
public record Rank(int bot, int place, int highest, int lowest) {
    /** What bots are ranked by. */
    interface Measure {
        /** The less the better. */
        double of(int bot);

        long games(int bot);

        /** The standard error of the difference between two. */
        double error(int one, int other);
    }

    /** Best first. Among many bots some differ by luck, so the 5% is shared among a bot's comparisons (Bonferroni). */
    static List<Rank> rank(List<Integer> bots, Measure measure) {
        List<Rank> places = new ArrayList<>();
        long games = bots.stream().mapToLong(measure::games).min().orElse(0);
        double deviations = Interval.deviations(games, Math.max(1, bots.size() - 1));
        for (int bot : bots) {
            int ahead = 0;
            int clearlyAhead = 0;
            int clearlyBehind = 0;
            for (int other : bots) {
                double lead = measure.of(bot) - measure.of(other);
                double doubt = other == bot ? 0 : deviations * measure.error(bot, other);
                ahead += lead > 1e-9 ? 1 : 0;
                clearlyAhead += lead > doubt ? 1 : 0;
                clearlyBehind += -lead > doubt ? 1 : 0;
            }
            places.add(new Rank(bot, 1 + ahead, 1 + clearlyAhead, bots.size() - clearlyBehind));
        }
        places.sort(Comparator.comparingInt(Rank::place));
        return places;
    }
}
