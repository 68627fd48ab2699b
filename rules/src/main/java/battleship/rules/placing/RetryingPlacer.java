package battleship.rules.placing;

import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Ship;
import battleship.rules.Verdict;
import battleship.rules.words.Message;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Draws every ship at random, and starts the whole fleet again on any clash. That makes each layout equally likely;
 * drawing only the clashing ship again would not.
 */
public final class RetryingPlacer implements RandomPlacer {
    private static final int ATTEMPTS = 10_000;

    private final RandomGenerator random;

    public RetryingPlacer(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public Verdict<Fleet> complete(Dock dock) {
        return Verdict.all(dock.waiting().stream().map(dock::someRoomFor).toList())
                .then(placements -> firstWithoutAClash(dock, placements));
    }

    private Verdict<Fleet> firstWithoutAClash(Dock dock, List<List<Ship>> placements) {
        return Verdict.found(
                Stream.generate(() -> dock.placeAll(
                                placements.stream().map(this::anyOf).toList()))
                        .limit(ATTEMPTS)
                        .flatMap(attempt -> attempt.then(Dock::launch).value().stream())
                        .findFirst(),
                () -> Reason.GAVE_UP.because(Message.of("fit.gave-up-trying").with("count", ATTEMPTS)));
    }

    private Ship anyOf(List<Ship> placements) {
        return placements.get(random.nextInt(placements.size()));
    }
}
