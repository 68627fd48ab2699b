package battleship.rules.game;

import static java.util.Objects.requireNonNullElseGet;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A list of events that never changes. It is a chain from the latest back, so that adding an event, or reading the last
 * few, costs the same however long the game. The whole list is made only if someone reads it.
 */
public final class History extends AbstractList<Event> {
    public static final History EMPTY = new History(Optional.empty(), 0);

    private final Optional<Link> latest;
    private final int size;
    private volatile @Nullable List<Event> whole;

    private record Link(Event event, Optional<Link> earlier) {}

    private History(Optional<Link> latest, int size) {
        this.latest = latest;
        this.size = size;
    }

    public static History of(List<Event> events) {
        History history = EMPTY;
        for (Event event : events) {
            history = history.then(event);
        }
        return history;
    }

    public History then(Event event) {
        return new History(Optional.of(new Link(event, latest)), size + 1);
    }

    /** What has happened since that version of the game. */
    public List<Event> after(int version) {
        return latest(link -> link.event.move() > version);
    }

    @Override
    public Event get(int index) {
        List<Event> events = requireNonNullElseGet(whole, () -> latest(link -> true));
        whole = events;
        return events.get(index);
    }

    @Override
    public int size() {
        return size;
    }

    private List<Event> latest(Predicate<Link> isWanted) {
        Deque<Event> events = new ArrayDeque<>();
        Stream.iterate(latest, link -> link.flatMap(Link::earlier))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .takeWhile(isWanted)
                .forEach(link -> events.addFirst(link.event));
        return List.copyOf(events);
    }
}
