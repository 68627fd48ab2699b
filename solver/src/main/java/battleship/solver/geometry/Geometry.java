package battleship.solver.geometry;

import battleship.rules.Answer;
import battleship.rules.Bending;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Weapon;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every placement of every ship type on one board, numbered. A cell is {@code row × columns + column}. The arrays are
 * shared and never written.
 */
public final class Geometry {
    private static final Geometries MADE = new Geometries(Runtime.getRuntime().maxMemory() / 16);

    public final Cost cost;
    public final Rules rules;
    public final int columns;
    public final int rows;
    public final int cells;

    /** Whether a ship keeps others off some of the cells around it. */
    public final boolean apart;

    /**
     * Whether ships lie apart, and some bend, are joined at corners, or are one of several boats of one cell. Sinking such a
     * fleet marks much of the water, so a miss beside a ship is wasted.
     */
    public final boolean sprawling;

    /** By type: the first of its ships. Under large rules the others may have other names. */
    public final List<ShipType> types;

    /** By type: how many the fleet has. */
    public final int[] counts;

    /** By type: its cells. */
    public final int[] sizes;

    /** By type: whether some part of it is held only by a corner. */
    public final boolean[] joinedAtCorners;

    /** By type: whether it lies either along a row or down a column, and no other way. */
    public final boolean[] straight;

    /** By type: its first placement. The next type's is the end of its placements. */
    public final int[] firstPlacement;

    /** By placement. */
    public final int[] typeOf;

    /** By placement, in reading order. */
    public final int[][] cellsOf;

    /** By cell: the placements that cover it. */
    public final int[][] over;

    /** By cell: the cells where no other ship may lie when a ship covers it. */
    public final int[][] margin;

    /** By cell: the cells that share a side with it. */
    public final int[][] beside;

    private final Cell[] cellAt;
    private final Map<String, Integer> typeByName = new HashMap<>();
    private final Map<Weapon, List<Footprint>> aims = new HashMap<>();
    private volatile @Nullable Slots slots;

    private Geometry(Cost cost) {
        this.cost = cost;
        rules = cost.rules;
        columns = rules.board().columns();
        rows = rules.board().rows();
        cells = columns * rows;
        cellAt = rules.board().cells().stream().toArray(Cell[]::new);
        apart = rules.spacing() != Spacing.MAY_TOUCH;
        types = cost.ships.stream().map(twins -> twins.get(0)).toList();
        counts = new int[types.size()];
        sizes = new int[types.size()];
        joinedAtCorners = new boolean[types.size()];
        straight = new boolean[types.size()];
        firstPlacement = new int[types.size() + 1];
        List<int[]> placements = new ArrayList<>(cost.placements);
        for (int type = 0; type < types.size(); type++) {
            counts[type] = cost.ships.get(type).size();
            for (ShipType ship : cost.ships.get(type)) {
                typeByName.put(ship.name(), type);
            }
            sizes[type] = types.get(type).shape().size();
            List<List<Cell>> outlines = types.get(type).outlines();
            joinedAtCorners[type] = isJoinedAtCorners(outlines.get(0));
            Cell end = Cost.farCorner(outlines.get(0));
            straight[type] = outlines.size() == 2 && Math.min(end.column(), end.row()) == 0;
            for (List<Cell> outline : outlines) {
                Checkpoint.pass();
                slide(outline, placements);
            }
            firstPlacement[type + 1] = placements.size();
        }
        cellsOf = placements.toArray(new int[0][]);
        typeOf = new int[cellsOf.length];
        for (int type = 0; type < types.size(); type++) {
            Arrays.fill(typeOf, firstPlacement[type], firstPlacement[type + 1], type);
        }
        sprawling = apart
                && IntStream.range(0, types.size())
                        .anyMatch(type -> joinedAtCorners[type]
                                || types.get(type).bending() == Bending.BENDS
                                || (sizes[type] == 1 && counts[type] > 2));
        over = inverse(cellsOf, cells);
        margin = new int[cells][];
        Arrays.setAll(margin, cell -> apart ? surroundings(cell) : new int[0]);
        beside = new int[cells][];
        Arrays.setAll(beside, this::neighbours);
        rules.weapons().forEach(weapon -> aims.put(weapon, Footprint.all(weapon, this)));
    }

    public static Geometry of(Rules rules) {
        Geometry known = MADE.find(Cost.key(rules, List.of()));
        return known == null ? of(new Cost(rules, List.of())) : known.claimed();
    }

    /** Without making any table. Ships of these names are told apart, however large the rules. */
    public static Cost cost(Rules rules, List<String> named) {
        Geometry known = MADE.find(Cost.key(rules, List.of()));
        return known == null || known.cost.isLarge ? new Cost(rules, named) : known.cost;
    }

    public static Geometry of(Cost cost) {
        Memory.claimOnce(cost.key, cost.geometryBytes());
        Geometry known = MADE.find(cost.key);
        return (known == null ? MADE.add(new Geometry(cost)) : known).claimed();
    }

    /** Made on first use: only counts and the expert need them. No lock is held meanwhile, since the maker may be paused. */
    public Slots slots() {
        Memory.claimOnce(this, cost.slotBytes());
        Slots known = slots;
        return known == null ? keep(new Slots(this)) : known;
    }

    private synchronized Slots keep(Slots made) {
        Slots first = slots == null ? made : slots;
        slots = first;
        return first;
    }

    /** Whoever holds a geometry keeps its slots from being collected too. */
    private Geometry claimed() {
        Memory.claimOnce(cost.key, cost.geometryBytes());
        if (slots != null) {
            Memory.claimOnce(this, cost.slotBytes());
        }
        return this;
    }

    /** Each different way to aim one of the rules' weapons. */
    public List<Footprint> aims(Weapon weapon) {
        return aims.getOrDefault(weapon, List.of());
    }

    public int index(Cell cell) {
        return cell.row() * columns + cell.column();
    }

    public Cell cell(int index) {
        return cellAt[index];
    }

    public boolean has(Cell cell) {
        return cell.column() >= 0 && cell.column() < columns && cell.row() >= 0 && cell.row() < rows;
    }

    /** 0 or 1, as on a chessboard. */
    public int colour(int cell) {
        return (cell % columns + cell / columns) & 1;
    }

    /** The type with this name, or -1. */
    public int typeNamed(String name) {
        return typeByName.getOrDefault(name, -1);
    }

    /** The type that an answer names, or -1. */
    public int typeNamedIn(Answer answer) {
        return answer.ship().isPresent() ? typeNamed(answer.ship().get()) : -1;
    }

    /** The ship in a placement, on a chart where this board's top left is the given cell. */
    public Ship ship(String name, int placement, Cell corner) {
        List<Cell> covered = new ArrayList<>();
        for (int cell : cellsOf[placement]) {
            covered.add(cell(cell).plus(corner));
        }
        return new Ship(name, covered);
    }

    /** The fleet in these placements, on a board whose top left is A1. */
    public Fleet fleet(int[] placements) {
        return new Fleet(ships(placements, rules.fleet(), Cell.TOP_LEFT));
    }

    /** Puts these ships in these placements, each type's in the order given, and lists them in the order of the fleet. */
    public List<Ship> ships(int[] placements, List<ShipType> ships, Cell corner) {
        boolean[] taken = new boolean[placements.length];
        List<Ship> placed = new ArrayList<>();
        for (ShipType ship : rules.shipTypes()) {
            int[] own = new int[Collections.frequency(ships, ship)];
            for (int at = 0, found = 0; found < own.length; at++) {
                if (!taken[at] && typeOf[placements[at]] == typeNamed(ship.name())) {
                    taken[at] = true;
                    own[found++] = placements[at];
                }
            }
            Arrays.sort(own);
            for (int placement : own) {
                placed.add(ship(ship.name(), placement, corner));
            }
        }
        return placed;
    }

    /** The placement of a legally placed ship. */
    public int placement(Ship ship, Cell corner) {
        int[] covered = ship.cells().stream()
                .mapToInt(cell -> index(cell.minus(corner)))
                .toArray();
        int type = typeNamed(ship.name());
        for (int placement : over[covered[0]]) {
            if (typeOf[placement] == type && Arrays.equals(cellsOf[placement], covered)) {
                return placement;
            }
        }
        throw new IllegalArgumentException("Not a ship of these rules: " + ship);
    }

    /** The placements of a legally placed fleet. */
    public int[] placements(Fleet fleet, Cell corner) {
        return fleet.ships().stream().mapToInt(ship -> placement(ship, corner)).toArray();
    }

    public boolean isOnRim(int cell) {
        return cell < columns || cell >= cells - columns || cell % columns == 0 || cell % columns == columns - 1;
    }

    public boolean covers(int placement, int cell) {
        for (int covered : cellsOf[placement]) {
            if (covered == cell) {
                return true;
            }
        }
        return false;
    }

    private void slide(List<Cell> outline, List<int[]> placements) {
        Cell last = Cost.farCorner(outline);
        for (int row = 0; row + last.row() < rows; row++) {
            for (int column = 0; column + last.column() < columns; column++) {
                int[] placement = new int[outline.size()];
                for (int part = 0; part < placement.length; part++) {
                    placement[part] = index(outline.get(part)) + row * columns + column;
                }
                placements.add(placement);
            }
        }
    }

    private static boolean isJoinedAtCorners(List<Cell> outline) {
        return Spacing.CORNERS.wreck(outline.get(0), Cells.of(outline)).size() < outline.size();
    }

    private int[] surroundings(int cell) {
        return rules.spacing().margin(Cells.NONE.with(cell(cell))).stream()
                .filter(this::has)
                .mapToInt(this::index)
                .toArray();
    }

    private int[] neighbours(int cell) {
        return Stream.of(new Cell(1, 0), new Cell(-1, 0), new Cell(0, 1), new Cell(0, -1))
                .map(cell(cell)::plus)
                .filter(this::has)
                .mapToInt(this::index)
                .toArray();
    }

    private static int[][] inverse(int[][] cellsOf, int cells) {
        int[] filled = new int[cells];
        for (int[] placement : cellsOf) {
            for (int cell : placement) {
                filled[cell]++;
            }
        }
        int[][] over = new int[cells][];
        Arrays.setAll(over, cell -> new int[filled[cell]]);
        Arrays.fill(filled, 0);
        for (int placement = 0; placement < cellsOf.length; placement++) {
            for (int cell : cellsOf[placement]) {
                over[cell][filled[cell]++] = placement;
            }
        }
        return over;
    }
}
