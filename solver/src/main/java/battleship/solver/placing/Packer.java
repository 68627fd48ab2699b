package battleship.solver.placing;

import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.words.Message;
import battleship.solver.geometry.Footprints;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A bounded search for a fleet too dense to draw. It settles cells in reading order: the first free one either
 * starts a ship or stays empty.
 */
final class Packer {
    private static final int ROUNDS = 12;
    private static final int RESTARTS_PER_ROUND = 8;
    private static final int FIRST_BUDGET = 2_000;

    private final Geometry geometry;
    private final Footprints footprints;
    private final RandomGenerator random;

    /** By cell: how many pieces keep others off it. */
    private final int[] taken;

    /** By type: the cells of its smallest piece. A ship that bends has larger ones too. */
    private final int[] smallest;

    private final int[] left;
    private final int[] placements;
    private final List<List<Piece>> startingAt = new ArrayList<>();
    private final int spareCells;
    private long budget;
    private double spread;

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

    Packer(Geometry geometry, int[] placed, int[] waiting, int[][] choices, RandomGenerator random) {
        this.geometry = geometry;
        this.random = random;
        // A piece has two lists of its cells, and a margin may make each cell four or five.
        Memory.claim(80L * geometry.cost.placements + (geometry.apart ? 32 : 8) * geometry.cost.covered);
        footprints = new Footprints(geometry);
        taken = new int[footprints.cells];
        smallest = new int[choices.length];
        Arrays.fill(smallest, taken.length);
        left = new int[choices.length];
        placements = new int[waiting.length];
        for (int cell = 0; cell < taken.length; cell++) {
            startingAt.add(new ArrayList<>());
        }
        for (int type = 0; type < choices.length; type++) {
            for (int placement : choices[type]) {
                Checkpoint.passNowAndThen(placement);
                Piece piece = new Piece(placement, footprints);
                startingAt.get(piece.cells[0]).add(piece);
                smallest[type] = Math.min(smallest[type], piece.cells.length);
            }
        }
        int spare = taken.length;
        for (int placement : placed) {
            spare -= mark(footprints.taken(placement), 1);
        }
        for (int type : waiting) {
            left[type]++;
            spare -= smallest[type];
        }
        spareCells = spare;
    }

    /** Early rounds leave gaps at random, to spread the ships; later ones pack tighter and search longer. */
    Verdict<int[]> pack() {
        for (int restart = 0; restart < ROUNDS * RESTARTS_PER_ROUND; restart++) {
            Checkpoint.pass();
            int round = restart / RESTARTS_PER_ROUND;
            budget = (long) FIRST_BUDGET << round;
            spread = Math.max(0, 1 - round / 5.0);
            if (spareCells >= 0 && fill(0, spareCells, 0)) {
                return Verdict.accept(placements);
            }
            if (budget > 0) {
                return Verdict.refuse(Reason.CANNOT_FIT.because(Message.of("fit.no-layout")));
            }
        }
        return Verdict.refuse(Reason.GAVE_UP.because(Message.of("fit.gave-up-searching")));
    }

    private boolean fill(int from, int spare, int ships) {
        if (ships == placements.length) {
            return true;
        }
        int cell = from;
        while (taken[cell] > 0) {
            cell++;
        }
        boolean gapFirst = spare > 0 && random.nextDouble() * (spare + placements.length - ships) < spread * spare;
        if (gapFirst && --budget > 0 && fill(cell + 1, spare - 1, ships)) {
            return true;
        }
        List<Piece> pieces = startingAt.get(cell);
        int first = pieces.isEmpty() ? 0 : random.nextInt(pieces.size());
        for (int tried = 0; tried < pieces.size() && --budget > 0; tried++) {
            if (fillWith(pieces.get((first + tried) % pieces.size()), spare, ships)) {
                return true;
            }
        }
        return !gapFirst && spare > 0 && --budget > 0 && fill(cell + 1, spare - 1, ships);
    }

    private boolean fillWith(Piece piece, int spare, int ships) {
        int type = geometry.typeOf[piece.placement];
        if (left[type] == 0) {
            return false;
        }
        for (int cell : piece.cells) {
            if (taken[cell] > 0) {
                return false;
            }
        }
        budget -= piece.cells.length;
        int stillSpare = spare + smallest[type] - mark(piece.taken, 1);
        left[type]--;
        placements[ships] = piece.placement;
        boolean filled = stillSpare >= 0 && fill(piece.cells[0] + 1, stillSpare, ships + 1);
        left[type]++;
        mark(piece.taken, -1);
        return filled;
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
