package battleship.arena;

import battleship.rules.Rules;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * What a run is to play.
 *
 * @param bots levels or command lines
 * @param rules the rule set
 * @param games in a hunt, the fleets; in a duel, the games of each pair
 * @param seed where all chance comes from
 * @param moveTime how long an external bot has for an answer
 * @param only the one game to count, from 1, or 0 for all
 * @param observer who hears of it
 */
public record Plan(
        List<String> bots, Rules rules, int games, long seed, Duration moveTime, long only, Observer observer) {
    /** Hears of a run as it goes, from any thread. */
    public interface Observer {
        void played();

        void forfeited(long game, String bot, String why);

        /** Who hears the conversations with external bots, if anyone does. */
        Optional<Consumer<String>> transcript();
    }

    /** A seed for one part of the run, the same whatever else is played. */
    long seed(long part, int role) {
        return new SplittableRandom(
                        new SplittableRandom(new SplittableRandom(seed).nextLong() + part).nextLong() + role)
                .nextLong();
    }

    boolean counts(long game) {
        return only == 0 || only == game;
    }

    /** Of the games from first to last, the last to play. The counted game needs those before it, which bots learn from. */
    long lastToPlay(long first, long last) {
        return only == 0 ? last : only <= last ? only : first - 1;
    }
}
