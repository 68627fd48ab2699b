package battleship.solver.placing;

import battleship.solver.geometry.Footprints;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Dice;
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Counts the layouts of a fleet that nearly fills the board, and draws one by those counts. It settles cells in reading
 * order: the first free one either starts a ship or stays empty. With few cells to spare, few positions ever come up.
 */
final class Packer {
    /** In cells looked at. */
    private static final int BUDGET = 40_000_000;

    /** What remembering a position takes, in bytes and in the same steps. */
    private static final int PER_POSITION = 150;

    private final Geometry geometry;

    /** By cell: how many pieces keep others off it. */
    private final int[] taken;

    /** By type: the cells of its smallest piece. A ship that bends has larger ones too. */
    private final int[] smallest;

    private final int[] left;
    private final int[] placements;
    private final List<List<Piece>> startingAt = new ArrayList<>();
    private final Map<String, Double> known = new HashMap<>();
    private final int spareCells;

    /** How far past its first cell a piece can reach. */
    private int reach;

    private int budget = BUDGET;

    private static final class Piece {
        final int placement;
        final int[] cells;
        final int[] taken;

        Piece(int placement, Footprints footprints) {
            this.placement = placement;
            cells = footprints.of(placement);
            taken = footprints.taken(placement);
        }
    }

    /** By type, the lots have each placement as often as its weight. */
    Packer(Geometry geometry, int[] placed, int[] waiting, int[][] lots) {
        this.geometry = geometry;
        // A piece has two lists of its cells, and a margin may make each cell four or five.
        Memory.claim(80L * geometry.cost.placements + (geometry.apart ? 32 : 8) * geometry.cost.covered);
        Footprints footprints = new Footprints(geometry);
        taken = new int[footprints.cells];
        smallest = new int[lots.length];
        Arrays.fill(smallest, taken.length);
        left = new int[lots.length];
        placements = new int[waiting.length];
        for (int cell = 0; cell < taken.length; cell++) {
            startingAt.add(new ArrayList<>());
        }
        int spare = taken.length;
        for (int placement : placed) {
            spare -= mark(footprints.taken(placement), 1);
        }
        for (int type : waiting) {
            for (int at = 0; left[type] == 0 && at < lots[type].length; at++) {
                Checkpoint.passNowAndThen(at);
                Piece piece = new Piece(lots[type][at], footprints);
                startingAt.get(piece.cells[0]).add(piece);
                smallest[type] = Math.min(smallest[type], piece.cells.length);
                reach = Math.max(reach, piece.taken[piece.taken.length - 1] - piece.cells[0]);
            }
            left[type]++;
            spare -= smallest[type];
        }
        spareCells = spare;
    }

    /** The number of layouts; or -1, if they are too many to count. */
    double count() {
        double layouts = ways(0, spareCells, 0, null);
        return budget < 0 ? -1 : layouts;
    }

    /** Once some have been counted. */
    synchronized int[] draw(Dice dice) {
        ways(0, spareCells, 0, dice);
        return placements.clone();
    }

    /** The ways to finish from a cell. Given dice, it also takes one of them, and leaves it in {@link #placements}. */
    private double ways(int from, int spare, int ships, @Nullable Dice dice) {
        if (spare < 0 || ships == placements.length || budget < 0) {
            return spare < 0 ? 0 : 1;
        }
        int cell = from;
        while (taken[cell] > 0) {
            cell++;
        }
        String position = position(cell);
        Double counted = known.get(position);
        if (counted != null && dice == null) {
            return counted;
        }
        double drawn = counted == null || dice == null ? Double.MAX_VALUE : counted * dice.fraction();
        List<Piece> pieces = startingAt.get(cell);
        double sum = 0;
        for (int option = 0; option <= pieces.size(); option++) {
            Piece piece = option < pieces.size() ? pieces.get(option) : null;
            sum += after(piece, cell, spare, ships, null);
            if (sum > drawn) {
                return after(piece, cell, spare, ships, dice);
            }
        }
        Checkpoint.passNowAndThen(known.size());
        Memory.claim(PER_POSITION + reach / 4);
        budget -= PER_POSITION + reach + 4 * pieces.size();
        known.put(position, sum);
        return sum;
    }

    /** The same, once the cell has started this piece, or with none has stayed empty. */
    private double after(@Nullable Piece piece, int cell, int spare, int ships, @Nullable Dice dice) {
        if (piece == null) {
            return ways(cell + 1, spare - 1, ships, dice);
        }
        int type = geometry.typeOf[piece.placement];
        for (int part : piece.cells) {
            if (left[type] == 0 || taken[part] > 0) {
                return 0;
            }
        }
        int stillSpare = spare + smallest[type] - mark(piece.taken, 1);
        left[type]--;
        placements[ships] = piece.placement;
        double ways = ways(cell + 1, stillSpare, ships + 1, dice);
        left[type]++;
        mark(piece.taken, -1);
        return ways;
    }

    /** All that the rest depends on: the cell, the ships left, and which of the coming cells are taken. */
    private String position(int cell) {
        char[] key = new char[left.length + 2 + reach / Character.SIZE];
        for (int type = 0; type < left.length; type++) {
            key[type] = (char) left[type];
        }
        key[left.length] = (char) cell;
        for (int ahead = Math.min(reach, taken.length - 1 - cell); ahead > 0; ahead--) {
            key[left.length + 1 + (ahead >> 4)] += (char) (Math.min(1, taken[cell + ahead]) << (ahead & 15));
        }
        return new String(key);
    }

    /** Gives how many of the cells were free. */
    private int mark(int[] cells, int change) {
        int free = 0;
        for (int cell : cells) {
            free += taken[cell] == 0 ? 1 : 0;
            taken[cell] += change;
        }
        return free;
    }
}
