package battleship.solver.sea;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every berth of every ship type on one board, numbered. A cell is {@code row × columns + column}. The arrays are
 * shared and never written.
 */
public final class Sea {
    private static final int CACHED = 16;
    private static final Map<Rules, SoftReference<Sea>> RECENT = new LinkedHashMap<>(CACHED, 0.75f, true);

    public final Rules rules;
    public final int columns;
    public final int rows;
    public final int cells;
    public final boolean apart;
    public final List<ShipType> types;

    /** By type: how many the fleet has. */
    public final int[] counts;

    /** By type: its cells. */
    public final int[] sizes;

    /** By type: its first berth. The next type's is the end of its berths. */
    public final int[] firstBerth;

    /** By berth. */
    public final int[] typeOf;

    /** By berth, in reading order. */
    public final int[][] cellsOf;

    /** By cell: the berths that cover it. */
    public final int[][] over;

    /** By cell: the cells where no other ship may lie when a ship covers it. */
    public final int[][] margin;

    private final Cell[] cellAt;
    private @Nullable Slots slots;

    private Sea(Rules rules) {
        this.rules = rules;
        columns = rules.board().columns();
        rows = rules.board().rows();
        cells = columns * rows;
        cellAt = rules.board().cells().stream().toArray(Cell[]::new);
        apart = rules.spacing() == Spacing.APART;
        types = rules.shipTypes();
        counts = new int[types.size()];
        sizes = new int[types.size()];
        firstBerth = new int[types.size() + 1];
        List<int[]> berths = new ArrayList<>();
        for (int type = 0; type < types.size(); type++) {
            counts[type] = Collections.frequency(rules.fleet(), types.get(type));
            sizes[type] = types.get(type).shape().size();
            for (List<Cell> rotation : types.get(type).shape().rotations()) {
                slide(rotation, berths);
            }
            firstBerth[type + 1] = berths.size();
        }
        cellsOf = berths.toArray(new int[0][]);
        typeOf = new int[cellsOf.length];
        for (int type = 0; type < types.size(); type++) {
            Arrays.fill(typeOf, firstBerth[type], firstBerth[type + 1], type);
        }
        over = inverse(cellsOf, cells);
        margin = new int[cells][];
        Arrays.setAll(margin, cell -> apart ? surroundings(cell) : new int[0]);
    }

    public static Sea of(Rules rules) {
        synchronized (RECENT) {
            SoftReference<Sea> kept = RECENT.get(rules);
            Sea known = kept == null ? null : kept.get();
            if (known != null) {
                return known;
            }
        }
        Sea sea = new Sea(rules);
        synchronized (RECENT) {
            RECENT.put(rules, new SoftReference<>(sea));
            if (RECENT.size() > CACHED) {
                RECENT.remove(RECENT.keySet().iterator().next());
            }
        }
        return sea;
    }

    /** Made on first use: only exact odds and the expert need them. */
    public synchronized Slots slots() {
        if (slots == null) {
            slots = new Slots(this);
        }
        return slots;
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
        for (int type = 0; type < types.size(); type++) {
            if (types.get(type).name().equals(name)) {
                return type;
            }
        }
        return -1;
    }

    /** The ship in a berth, on a chart where this board's top left is the given cell. */
    public Ship ship(int berth, Cell corner) {
        List<Cell> covered = new ArrayList<>();
        for (int cell : cellsOf[berth]) {
            covered.add(cell(cell).plus(corner));
        }
        return new Ship(types.get(typeOf[berth]).name(), covered);
    }

    /** The berth of a legally placed ship. */
    public int berth(Ship ship, Cell corner) {
        int[] covered = ship.cells().stream()
                .mapToInt(cell -> index(cell.minus(corner)))
                .toArray();
        int type = typeNamed(ship.name());
        for (int berth : over[covered[0]]) {
            if (typeOf[berth] == type && Arrays.equals(cellsOf[berth], covered)) {
                return berth;
            }
        }
        throw new IllegalArgumentException("Not a ship of these rules: " + ship);
    }

    /** The berths of a legally placed fleet. */
    public int[] berths(Fleet fleet, Cell corner) {
        return fleet.ships().stream().mapToInt(ship -> berth(ship, corner)).toArray();
    }

    public boolean isOnRim(int cell) {
        return cell < columns || cell >= cells - columns || cell % columns == 0 || cell % columns == columns - 1;
    }

    public boolean covers(int berth, int cell) {
        for (int covered : cellsOf[berth]) {
            if (covered == cell) {
                return true;
            }
        }
        return false;
    }

    private void slide(List<Cell> rotation, List<int[]> berths) {
        int width = 0;
        int height = 0;
        for (Cell cell : rotation) {
            width = Math.max(width, cell.column() + 1);
            height = Math.max(height, cell.row() + 1);
        }
        for (int row = 0; row + height <= rows; row++) {
            for (int column = 0; column + width <= columns; column++) {
                int[] berth = new int[rotation.size()];
                for (int part = 0; part < berth.length; part++) {
                    berth[part] = index(rotation.get(part)) + row * columns + column;
                }
                berths.add(berth);
            }
        }
    }

    private int[] surroundings(int cell) {
        return rules.spacing().margin(Cells.NONE.with(cell(cell))).stream()
                .filter(this::has)
                .mapToInt(this::index)
                .toArray();
    }

    private static int[][] inverse(int[][] cellsOf, int cells) {
        int[] filled = new int[cells];
        for (int[] berth : cellsOf) {
            for (int cell : berth) {
                filled[cell]++;
            }
        }
        int[][] over = new int[cells][];
        Arrays.setAll(over, cell -> new int[filled[cell]]);
        Arrays.fill(filled, 0);
        for (int berth = 0; berth < cellsOf.length; berth++) {
            for (int cell : cellsOf[berth]) {
                over[cell][filled[cell]++] = berth;
            }
        }
        return over;
    }
}
