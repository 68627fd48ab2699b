package battleship.dojo.solo;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The chance of a false accusation holds for honest games, so the way that most students place ships must be one. */
class RandomnessTest {
    private static final int GAMES = 2_000;

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6})
    void tryingEachShipAgainUntilItFitsIsHonest(int size) {
        Random random = new Random(size);
        List<Layout> games =
                Stream.generate(() -> placed(size, random)).limit(GAMES).toList();

        assertThat(likeliest(games, game -> game)).isLessThan(1 / 50.0);
        assertThat(likeliest(games, Layout::large)).isLessThan(1 / 8.0);
        assertThat(likeliest(games, Layout::small)).isLessThan(1 / 8.0);
        assertThat(share(games, game -> !game.couldAllLie(Layout.LARGE, true))).isGreaterThan(2 / 5.0);
        assertThat(share(games, game -> !game.couldAllLie(Layout.SMALL, false))).isGreaterThan(2 / 5.0);
        assertThat(share(games, game -> IntStream.range(0, size).anyMatch(row -> game.hasAShipOn(new Cell(0, row)))))
                .isGreaterThan(2 / 5.0);
    }

    private static Layout placed(int size, Random random) {
        List<Integer> lengths = new ArrayList<>(Collections.nCopies(Layout.ships(size, Layout.LARGE), Layout.LARGE));
        lengths.addAll(Collections.nCopies(Layout.ships(size, Layout.SMALL), Layout.SMALL));
        long[] cells = new long[Layout.LARGE + 1];
        while (!lengths.isEmpty()) {
            int length = lengths.get(0);
            boolean across = random.nextBoolean();
            int line = random.nextInt(size);
            int bow = random.nextInt(size - length + 1);
            long ship = IntStream.range(bow, bow + length)
                    .mapToLong(along -> Layout.bit(size, across ? new Cell(along, line) : new Cell(line, along)))
                    .sum();
            if ((ship & (cells[Layout.LARGE] | cells[Layout.SMALL])) == 0) {
                cells[lengths.remove(0)] |= ship;
            }
        }
        return new Layout(size, cells[Layout.LARGE], cells[Layout.SMALL], 0);
    }

    private static double likeliest(List<Layout> games, Function<Layout, Object> part) {
        return Collections.max(games.stream()
                        .collect(Collectors.groupingBy(part, Collectors.counting()))
                        .values())
                / (double) GAMES;
    }

    private static double share(List<Layout> games, Predicate<Layout> test) {
        return games.stream().filter(test).count() / (double) GAMES;
    }
}
