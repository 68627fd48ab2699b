package battleship.arena.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each expected value is worked from the textbook formula. */
class StatisticsTest {
    private static Histogram of(int... values) {
        Histogram histogram = new Histogram(-10, 100);
        Arrays.stream(values).forEach(histogram::add);
        return histogram;
    }

    private static Mean mean(int... values) {
        Mean mean = new Mean();
        Arrays.stream(values).forEach(mean::add);
        return mean;
    }

    private static List<Interval> ratings(long[][] wins) {
        return IntStream.range(0, wins.length).mapToObj(new Elo(wins)::of).toList();
    }

    @Test
    void aMeanHasItsStandardErrorAndStudentsInterval() {
        Histogram sample = of(2, 4, 4, 4, 5, 5, 7, 9);

        assertThat(sample.mean()).isEqualTo(5);
        assertThat(sample.standardError()).isCloseTo(Math.sqrt(32.0 / 7 / 8), within(1e-12));
        assertThat(mean(2, 4, 4, 4, 5, 5, 7, 9).interval().margin())
                .isCloseTo(2.364624 * Math.sqrt(32.0 / 7 / 8), within(1e-5));
    }

    @Test
    void percentilesAreValuesOfTheSample() {
        Histogram sample = of(IntStream.rangeClosed(1, 100).toArray());

        assertThat(List.of(sample.percentile(50), sample.percentile(99), sample.percentile(100)))
                .containsExactly(50.0, 99.0, 100.0);
        assertThat(of(-3, -1, 7).percentile(50)).isEqualTo(-1);
    }

    @Test
    void tooFewGamesGiveNoFigure() {
        assertThat(of().mean()).isNaN();
        assertThat(of().percentile(50)).isNaN();
        assertThat(of(3).standardError()).isNaN();
        assertThat(mean(3).interval().low()).isNaN();
    }

    @Test
    void aWinRateHasWilsonsInterval() {
        assertThat(Interval.ofShare(81, 263).low()).isCloseTo(0.2553, within(1e-4));
        assertThat(Interval.ofShare(81, 263).high()).isCloseTo(0.3662, within(1e-4));
        assertThat(Interval.ofShare(0, 20).high()).isCloseTo(0.1611, within(1e-4));
    }

    @Test
    void twoBotsAreAsFarApartAsTheLogisticCurveSays() {
        List<Interval> elo = ratings(new long[][] {{0, 75}, {25, 0}});
        double chance = 75.5 / 101;

        assertThat(elo.get(0).value()).isCloseTo(200 * Math.log10(75.5 / 25.5), within(1e-6));
        assertThat(elo.get(1).value()).isCloseTo(-elo.get(0).value(), within(1e-6));
        assertThat(elo.get(0).margin())
                .isCloseTo(1.959964 * 200 / Math.log(10) / Math.sqrt(101 * chance * (1 - chance)), within(1e-3));
    }

    @Test
    void ratingsRecoverTheStrengthsBehindARoundRobin() {
        // Odds of 3 to 1 between neighbours, and so of 9 to 1 between the ends.
        List<Interval> elo = ratings(new long[][] {{0, 75_000, 90_000}, {25_000, 0, 75_000}, {10_000, 25_000, 0}});

        assertThat(elo.get(0).value()).isCloseTo(400 * Math.log10(3), within(0.1));
        assertThat(elo.get(1).value()).isCloseTo(0, within(0.1));
    }

    @Test
    void aBotThatNeverLosesHasAFiniteRating() {
        assertThat(ratings(new long[][] {{0, 1_000_000}, {0, 0}}).get(0).value())
                .isCloseTo(200 * Math.log10(2_000_001), within(0.01));
    }
}
