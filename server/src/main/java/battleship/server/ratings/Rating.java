package battleship.server.ratings;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * A Glicko-2 rating, as Mark Glickman defines it.
 *
 * @param rating the likeliest strength
 * @param deviation how uncertain that is
 * @param volatility how erratic the results have been
 * @param games how many it rests on
 */
public record Rating(double rating, double deviation, double volatility, int games) {
    public static final Rating NEW = new Rating(1500, 350, 0.06, 0);

    /** A leaderboard leaves out a larger deviation. The index {@code ratings_best} has the same number. */
    public static final int CERTAIN = 110;

    private static final double SCALE = 173.7178;

    /** The constant τ: how fast volatility may change. Each game is one rating period. */
    private static final double TAU = 0.5;

    private static final double TOLERANCE = 1e-6;

    /** A score is 1 for a win, a half for a draw and 0 for a loss. */
    public record Score(Rating opponent, double score) {}

    /** After one rating period, which has at least one game. */
    public Rating after(List<Score> period) {
        double information = 0;
        double surprise = 0;
        for (Score game : period) {
            double spread = game.opponent.deviation / SCALE;
            double weight = 1 / Math.sqrt(1 + 3 * spread * spread / (Math.PI * Math.PI));
            double expected = 1 / (1 + Math.exp(-weight * (rating - game.opponent.rating) / SCALE));
            information += weight * weight * expected * (1 - expected);
            surprise += weight * (game.score - expected);
        }
        double variance = Math.pow(deviation / SCALE, 2);
        double nextVolatility = nextVolatility(variance + 1 / information, surprise / information);
        double nextVariance = 1 / (1 / (variance + nextVolatility * nextVolatility) + information);
        return new Rating(
                rating + SCALE * nextVariance * surprise,
                SCALE * Math.sqrt(nextVariance),
                nextVolatility,
                games + period.size());
    }

    /** Finds the logarithm of its square by bisection. */
    private double nextVolatility(double variance, double improvement) {
        double start = Math.log(volatility * volatility);
        double excess = improvement * improvement - variance;
        DoubleUnaryOperator slope =
                x -> Math.exp(x) * (excess - Math.exp(x)) / (2 * Math.pow(variance + Math.exp(x), 2))
                        - (x - start) / (TAU * TAU);
        // The root is less than TAU below the start. A great upset gives a second one, absurdly far above.
        double low = start - TAU;
        double high = start;
        while (slope.applyAsDouble(high) > 0) {
            high += TAU;
        }
        while (high - low > TOLERANCE) {
            double middle = (low + high) / 2;
            if (slope.applyAsDouble(middle) > 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Math.exp(low / 2);
    }

    public void putIn(ObjectNode json) {
        json.put("rating", Math.round(rating * 100) / 100.0)
                .put("deviation", Math.round(deviation * 100) / 100.0)
                .put("games", games);
    }
}
