package battleship.rules.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The shots so far, as a chain, so that adding one costs the same however long the game. */
final class History {
    private final Optional<Link> latest;

    private record Link(Shot shot, History earlier) {}

    static final History EMPTY = new History(Optional.empty());

    private History(Optional<Link> latest) {
        this.latest = latest;
    }

    History then(Shot shot) {
        return new History(Optional.of(new Link(shot, this)));
    }

    /** The shots of the later moves, in order. */
    List<Shot> after(int move) {
        Deque<Shot> shots = new ArrayDeque<>();
        Stream.iterate(latest, link -> link.flatMap(later -> later.earlier.latest))
                .takeWhile(Optional::isPresent)
                .map(link -> link.orElseThrow().shot)
                .takeWhile(shot -> shot.move() > move)
                .forEach(shots::addFirst);
        return List.copyOf(shots);
    }
}
