package battleship.rules.game;

import battleship.rules.Seat;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A map in seat order that never changes. A changed copy of it costs one small array.
 *
 * @param <T> what each seat has
 */
public final class BySeat<T> extends AbstractMap<Seat, T> {
    private final EnumMap<Seat, T> values;

    private BySeat(EnumMap<Seat, T> values) {
        this.values = values;
    }

    static <T> BySeat<T> none() {
        return new BySeat<>(new EnumMap<>(Seat.class));
    }

    static <T> BySeat<T> of(List<Seat> seats, Function<Seat, T> value) {
        BySeat<T> made = none();
        seats.forEach(seat -> made.values.put(seat, value.apply(seat)));
        return made;
    }

    BySeat<T> with(Seat seat, T value) {
        BySeat<T> copy = new BySeat<>(new EnumMap<>(values));
        copy.values.put(seat, value);
        return copy;
    }

    BySeat<T> changing(List<Seat> seats, UnaryOperator<T> change) {
        BySeat<T> copy = new BySeat<>(new EnumMap<>(values));
        seats.forEach(seat -> copy.values.computeIfPresent(seat, (same, value) -> change.apply(value)));
        return copy;
    }

    /** What the other seats have. */
    List<T> allBut(List<Seat> seats) {
        Map<Seat, T> others = new EnumMap<>(values);
        seats.forEach(others::remove);
        return new ArrayList<>(others.values());
    }

    @Override
    public @Nullable T get(Object seat) {
        return values.get(seat);
    }

    @Override
    public boolean containsKey(Object seat) {
        return values.containsKey(seat);
    }

    @Override
    public Set<Entry<Seat, T>> entrySet() {
        return Collections.unmodifiableMap(values).entrySet();
    }
}
