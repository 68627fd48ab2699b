package battleship.rules.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The shots so far, as a chain, so that adding one costs the same however long the game. */
final class History {
    private final Optional<Link> latest;
    private final int size;

    private record Link(Shot shot, History earlier) {}

    static final History EMPTY = new History(Optional.empty(), 0);

    private History(Optional<Link> latest, int size) {
        this.latest = latest;
        this.size = size;
    }

    History then(Shot shot) {
        return new History(Optional.of(new Link(shot, this)), size + 1);
    }

    /** The shots of the later moves, in order. */
    List<Shot> after(int move) {
        return latest(link -> link.shot.move() > move);
    }

    /** The shots from this index on. */
    List<Shot> from(int index) {
        return latest(link -> link.earlier.size >= index);
    }

    int size() {
        return size;
    }

    private List<Shot> latest(Predicate<Link> isWanted) {
        Deque<Shot> shots = new ArrayDeque<>();
        Stream.iterate(latest, link -> link.flatMap(later -> later.earlier.latest))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .takeWhile(isWanted)
                .forEach(link -> shots.addFirst(link.shot));
        return List.copyOf(shots);
    }
}
