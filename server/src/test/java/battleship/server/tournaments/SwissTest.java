package battleship.server.tournaments;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwissTest {
    /** Plays a tournament in which chance decides each game. */
    private static List<Entrant> play(int count, int rounds, Random random) {
        List<Entrant> entrants = IntStream.rangeClosed(1, count)
                .mapToObj(number -> new Entrant(number, Optional.empty(), Entrant.State.PLAYING, new ArrayList<>()))
                .toList();
        for (int round = 1; round <= rounds; round++) {
            for (Swiss.Pair pair : Swiss.pair(entrants, rounds - round, random)) {
                boolean isBye = pair.second() == Entrant.Round.NOBODY;
                boolean wins = random.nextBoolean();
                entrants.get(pair.first() - 1)
                        .rounds()
                        .add(new Entrant.Round(
                                round,
                                pair.second(),
                                "",
                                !isBye,
                                isBye ? Entrant.Result.BYE : wins ? Entrant.Result.WIN : Entrant.Result.LOSS));
                if (!isBye) {
                    entrants.get(pair.second() - 1)
                            .rounds()
                            .add(new Entrant.Round(
                                    round, pair.first(), "", false, wins ? Entrant.Result.LOSS : Entrant.Result.WIN));
                }
            }
        }
        return entrants;
    }

    @ParameterizedTest
    @CsvSource({
        "3,3,20", "4,3,20", "5,5,40", "6,5,40", "7,7,20", "8,7,20", "10,9,8", "12,11,3", "13,12,2", "30,5,10", "31,9,5",
        "256,8,1"
    })
    void everyonePlaysEachRoundNobodyMeetsTwiceAndStartsAreShared(int count, int rounds, int tries) {
        for (int seed = 0; seed < tries; seed++) {
            for (Entrant entrant : play(count, rounds, new Random(seed))) {
                assertThat(entrant.rounds())
                        .as("seed %d", seed)
                        .hasSize(rounds)
                        .map(Entrant.Round::opponent)
                        .doesNotHaveDuplicates();
                // When nearly all meet all, the last pairs are forced, and no second meeting comes before an even
                // share.
                assertThat(Math.abs(Swiss.lead(entrant)))
                        .as("seed %d", seed)
                        .isLessThanOrEqualTo(2 * rounds > count ? 3 : 2);
            }
        }
    }

    @Test
    void withMoreRoundsThanOpponentsMeetingsAreSpreadEvenly() {
        for (Entrant entrant : play(4, 6, new Random(1))) {
            assertThat(entrant.rounds().stream()
                            .collect(groupingBy(Entrant.Round::opponent, counting()))
                            .values())
                    .containsOnly(2L);
        }
    }

    @Test
    void winnersMeetWinnersAndTheByeGoesToTheLast() {
        List<Entrant> entrants = play(17, 1, new Random(1));

        for (Swiss.Pair pair : Swiss.pair(entrants, 0, new Random(2))) {
            double points = entrants.get(pair.first() - 1).points();
            assertThat(
                            pair.second() == Entrant.Round.NOBODY
                                    ? points
                                    : Math.abs(points
                                            - entrants.get(pair.second() - 1).points()))
                    .isLessThanOrEqualTo(pair.second() == Entrant.Round.NOBODY ? 0 : 1);
        }
        assertThat(play(64, 6, new Random(1)))
                .map(Entrant::points)
                .filteredOn(points -> points == 6)
                .hasSizeLessThanOrEqualTo(2);
    }
}
