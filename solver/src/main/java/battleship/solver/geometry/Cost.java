package battleship.solver.geometry;

import battleship.rules.Cell;
import battleship.rules.Rules;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the tables of a rule set will take, worked out before any is made. Under large rules, ships of one shape are one
 * type whatever their names, and so share their tables. No legal rules then have more than 240,000 placements.
 */
public final class Cost {
    /** Rules with more placements than this are large. */
    private static final int MOST_TOLD_APART = 30_000;

    /** The most slots whose conflicts are kept: they take the square of this in bits. */
    private static final int MOST_REMEMBERED = 8192;

    private static final int BYTES_PER_PLACEMENT = 32;
    private static final int BYTES_PER_CELL = 200;
    private static final int BYTES_PER_AIM = 170;

    public final Rules rules;

    /** Whether the rules have so many placements that no computer counts layouts, and ships of one shape share a type. */
    public final boolean isLarge;

    /** By type: its ships, a twin once for each. */
    public final List<List<ShipType>> ships;

    public final int placements;

    /** The placements, with each type's rounded up to whole words. */
    public final int slots;

    /** The cells of all the placements. */
    public final long covered;

    /** The rules, and the names that have a type of their own although the rules are large. */
    final List<Object> key;

    private final List<String> named;

    /** Ships of these names are told apart from the others of their shape, however large the rules. */
    public Cost(Rules rules, List<String> named) {
        this.rules = rules;
        this.named = named;
        Map<ShipType, Integer> places = new LinkedHashMap<>();
        long apart = 0;
        for (ShipType ship : rules.shipTypes()) {
            places.put(ship, placements(ship));
            apart += places.getOrDefault(ship, 0);
        }
        isLarge = apart > MOST_TOLD_APART;
        key = key(rules, isLarge ? named : List.of());
        Map<ShipType, List<ShipType>> byType = new LinkedHashMap<>();
        for (ShipType ship : rules.fleet()) {
            boolean shares = isLarge && !named.contains(ship.name());
            byType.computeIfAbsent(
                            shares ? new ShipType("", ship.shape(), ship.bending(), 1) : ship,
                            first -> new ArrayList<>())
                    .add(ship);
        }
        ships = List.copyOf(byType.values());
        int all = 0;
        int words = 0;
        long cells = 0;
        for (List<ShipType> twins : ships) {
            int own = places.getOrDefault(twins.get(0), 0);
            all += own;
            words += (own + 63) / 64;
            cells += (long) own * twins.get(0).shape().size();
        }
        placements = all;
        slots = words * 64;
        covered = cells;
    }

    /** The same types under another spacing. */
    public Cost with(Spacing spacing) {
        return new Cost(rules.with(spacing), named);
    }

    static List<Object> key(Rules rules, List<String> named) {
        return List.of(rules, named);
    }

    /** Whether a placement's conflicts are kept, which the expert needs. */
    public boolean isSmall() {
        return !isLarge && slots <= MOST_REMEMBERED;
    }

    /** Of the {@link Geometry} and its {@link Slots}. */
    public long bytes() {
        return geometryBytes() + slotBytes();
    }

    long geometryBytes() {
        return (long) BYTES_PER_PLACEMENT * placements
                + 2L * Integer.BYTES * covered
                + (BYTES_PER_CELL + BYTES_PER_AIM * 4L * rules.weapons().size()) * cells();
    }

    long slotBytes() {
        long sets = (rules.spacing() == Spacing.MAY_TOUCH ? 1L : 2L) * cells() + (isSmall() ? slots : 0);
        return sets * (slots / Byte.SIZE + 24) + 2L * Integer.BYTES * slots;
    }

    private int cells() {
        return rules.board().columns() * rules.board().rows();
    }

    private int placements(ShipType ship) {
        int count = 0;
        for (List<Cell> outline : ship.outlines()) {
            Cell last = farCorner(outline);
            count += Math.max(0, rules.board().columns() - last.column())
                    * Math.max(0, rules.board().rows() - last.row());
        }
        return count;
    }

    /** The bottom right of the box around an outline. */
    static Cell farCorner(List<Cell> outline) {
        int column = 0;
        int row = 0;
        for (Cell cell : outline) {
            column = Math.max(column, cell.column());
            row = Math.max(row, cell.row());
        }
        return new Cell(column, row);
    }
}
