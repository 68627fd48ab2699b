package battleship.arena.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The error rates, by simulation. Firing first is worth some points of chance, and the bots take turns at it. */
class SequentialTestTest {
    private static final int RUNS = 4000;

    private static double shareCalledBetter(SequentialTest test, double trueElo, double edgeOfFiringFirst) {
        RandomGenerator random = new SplittableRandom(1);
        double chance = 1 / (1 + Math.pow(10, -trueElo / 400));
        int better = 0;
        for (int run = 0; run < RUNS; run++) {
            long wins = 0;
            long games = 0;
            while (test.verdict(wins, games - wins) == SequentialTest.Answer.UNDECIDED) {
                wins += random.nextDouble() < chance + (games++ % 2 == 0 ? edgeOfFiringFirst : -edgeOfFiringFirst)
                        ? 1
                        : 0;
            }
            better += test.verdict(wins, games - wins) == SequentialTest.Answer.BETTER ? 1 : 0;
        }
        return (double) better / RUNS;
    }

    @ParameterizedTest
    @CsvSource({"41, 19", "19, 41", "530, 500", "0, 0", "20, 0"})
    void theGamesNeededAreAboutThoseThatItTakesAtThatRate(long wins, long losses) {
        SequentialTest test = new SequentialTest(20, 0.05);
        RandomGenerator random = new SplittableRandom(1);
        double more = 0;
        for (int run = 0; run < 500; run++) {
            long won = wins;
            long games = wins + losses;
            for (; test.verdict(won, games - won) == SequentialTest.Answer.UNDECIDED; games++) {
                won += random.nextDouble() < (wins + 0.5) / (wins + losses + 1) ? 1 : 0;
            }
            more += (games - wins - losses) / 500.0;
        }

        assertThat(test.gamesNeeded(wins, losses)).isCloseTo(more, withinPercentage(12));
    }

    @ParameterizedTest
    @CsvSource({"20, 0.05, 0.02", "50, 0.01, 0", "100, 0.1, 0.1"})
    void eachWrongAnswerIsAsRareAsPromised(double margin, double rate, double edge) {
        SequentialTest test = new SequentialTest(margin, rate);
        double most = rate + 2 * Math.sqrt(rate * (1 - rate) / RUNS);

        assertThat(shareCalledBetter(test, 0, edge)).isBetween(rate / 2, most);
        assertThat(1 - shareCalledBetter(test, margin, edge)).isBetween(rate / 2, most);
    }
}
