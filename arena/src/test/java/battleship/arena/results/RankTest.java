package battleship.arena.results;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.arena.roster.Entry;
import battleship.rules.Preset;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whether the ranges of places are true to their word, by simulated round robins. */
class RankTest {
    /** Each bot is so many Elo above the next. */
    private static List<Rank> roundRobin(Results.Kind kind, int bots, int games, double step, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        Totals totals = new Totals();
        for (int one = 0; one < bots; one++) {
            for (int other = one + 1; other < bots; other++) {
                for (int game = 0; game < games; game++) {
                    boolean won = random.nextDouble() < 1 / (1 + Math.pow(10, -step * (other - one) / 400));
                    totals.addGame(game, List.of(result(one, won), result(other, !won)));
                }
            }
        }
        Results.Terms terms = new Results.Terms(kind, Preset.CLASSIC.rules(), Optional.empty(), seed, Optional.empty());
        return new Results(terms, Collections.nCopies(bots, Entry.of("bot")), totals).ranking();
    }

    private static BotResult result(int bot, boolean won) {
        BotResult.End end = won ? BotResult.End.WON : BotResult.End.LOST;
        return new BotResult(
                bot,
                "bot",
                "bot",
                end,
                Optional.empty(),
                won ? 2 : 4,
                0,
                List.of(),
                List.of(),
                new BotResult.Time(0, 0),
                () -> "");
    }

    @ParameterizedTest
    @EnumSource(names = {"DUEL", "PLACINGS"})
    void equalBotsAreSeldomToldApart(Results.Kind kind) {
        List<Rank> ranks = LongStream.range(0, 100)
                .mapToObj(seed -> roundRobin(kind, 8, 20, 0, seed))
                .flatMap(List::stream)
                .toList();

        assertThat(ranks)
                .filteredOn(rank -> rank.highest() > 1 || rank.lowest() < 8)
                .hasSizeBetween(1, ranks.size() / 20);
    }

    @ParameterizedTest
    @EnumSource(names = {"DUEL", "PLACINGS"})
    void botsThatAreFarApartEachHaveOnePlace(Results.Kind kind) {
        assertThat(roundRobin(kind, 3, 400, 150, 1))
                .containsExactly(new Rank(0, 1, 1, 1), new Rank(1, 2, 2, 2), new Rank(2, 3, 3, 3));
    }

    @ParameterizedTest
    @EnumSource(names = {"DUEL", "PLACINGS"})
    void threeWinsInARowProveNothing(Results.Kind kind) {
        assertThat(roundRobin(kind, 2, 3, 9999, 1)).containsExactly(new Rank(0, 1, 1, 2), new Rank(1, 2, 1, 2));
    }
}
