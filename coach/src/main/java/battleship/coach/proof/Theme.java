package battleship.coach.proof;

import static java.util.Comparator.comparingInt;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Ship;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.List;

/** What solves a position. Where several would fit, the first of them is its theme. */
public enum Theme {
    /** The layouts disagree about which hits belong to the wrecks. */
    WHICH_SANK,
    /** In a quarter of the layouts or more, two hits side by side are on two ships that are afloat. */
    TOUCHING,
    /** A third or more of the best shot's hits are on a ship that has been hit already. */
    WOUNDED,
    /** It mostly finds a ship of three cells or more, and no longer one is afloat. */
    LONGEST,
    SMALLEST;

    public static Theme of(LayoutsLeft left, Cell best) {
        Cells tried = left.position().tried();
        if (!left.unsureWrecks().isEmpty()) {
            return WHICH_SANK;
        }
        if (4 * touching(left) >= left.count()) {
            return TOUCHING;
        }
        List<Ship> found = found(left, best);
        long wounded = found.stream()
                .filter(ship -> ship.cells().stream().anyMatch(tried::contains))
                .count();
        if (3 * wounded >= found.size()) {
            return WOUNDED;
        }
        int length = chieflyFound(left, best).cells().size();
        return length > 2
                        && left.position().afloat().stream()
                                .allMatch(ship -> ship.cells().size() <= length)
                ? LONGEST
                : SMALLEST;
    }

    public Message title() {
        return switch (this) {
            case WHICH_SANK -> Message.of("coach.theme.which-sank");
            case TOUCHING -> Message.of("coach.theme.touching");
            case WOUNDED -> Message.of("coach.theme.wounded");
            case LONGEST -> Message.of("coach.theme.longest");
            case SMALLEST -> Message.of("coach.theme.smallest");
        };
    }

    /** The idea, in a sentence. */
    public Message idea(LayoutsLeft left, Cell best) {
        String ship = chieflyFound(left, best).name();
        return switch (this) {
            case WHICH_SANK ->
                Message.of("coach.idea.which-sank")
                        .with("ship", left.unsureWrecks().get(0));
            case TOUCHING ->
                touching(left) == left.count()
                        ? Message.of("coach.idea.two-ships")
                        : Message.of("coach.idea.touching")
                                .with("some", touching(left))
                                .with("all", left.count());
            case WOUNDED -> Message.of("coach.idea.wounded");
            case LONGEST -> Message.of("coach.idea.longest").with("ship", ship);
            case SMALLEST -> Message.of("coach.idea.smallest").with("ship", ship);
        };
    }

    private static long touching(LayoutsLeft left) {
        Cells tried = left.position().tried();
        return left.fleets().stream()
                .map(fleet -> fleet.ships().stream()
                        .filter(ship -> !ship.isSunk(tried))
                        .map(ship -> new Ship(
                                ship.name(),
                                ship.cells().stream().filter(tried::contains).toList()))
                        .toList())
                .filter(Position::anyTouch)
                .count();
    }

    private static List<Ship> found(LayoutsLeft left, Cell shot) {
        return left.fleets().stream()
                .flatMap(fleet -> fleet.shipAt(shot).stream())
                .toList();
    }

    private static Ship chieflyFound(LayoutsLeft left, Cell shot) {
        List<Ship> found = found(left, shot);
        List<String> names = found.stream().map(Ship::name).toList();
        return Collections.max(found, comparingInt(ship -> Collections.frequency(names, ship.name())));
    }
}
