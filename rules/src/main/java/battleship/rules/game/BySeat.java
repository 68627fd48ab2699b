package battleship.rules.game;

import battleship.rules.Seat;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Maps that never change, and are in seat order. */
final class BySeat {

    private BySeat() {}

    /** A copy, with new values for some seats. */
    static <T> Map<Seat, T> changing(Map<Seat, T> map, List<Seat> seats, Function<Seat, T> value) {
        Map<Seat, T> changed = new EnumMap<>(Seat.class);
        map.forEach(changed::put);
        seats.forEach(seat -> changed.put(seat, value.apply(seat)));
        return Collections.unmodifiableMap(changed);
    }
}
