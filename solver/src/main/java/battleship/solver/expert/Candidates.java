package battleship.solver.expert;

import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The placements that may hold a ship afloat, each with its chance and its cells that are not yet hit. */
final class Candidates {
    final Geometry geometry;
    final List<Candidate> placements = new ArrayList<>();

    /** One of the placements. */
    static final class Candidate {
        final int[] cells;
        final int[] intact;
        final int type;
        final float chance;

        private Candidate(int[] cells, int[] intact, int type, float chance) {
            this.cells = cells;
            this.intact = intact;
            this.type = type;
            this.chance = chance;
        }

        boolean isFree() {
            return intact.length == cells.length;
        }
    }

    Candidates(Evidence evidence, Beliefs beliefs) {
        geometry = evidence.slots.geometry;
        for (int at = 0; at < beliefs.size; at++) {
            int slot = beliefs.slots[at];
            int[] cells = evidence.slots.cellsOf[slot];
            int[] intact = evidence.intact(slot) == cells.length
                    ? cells
                    : Arrays.stream(cells).filter(cell -> !evidence.hit[cell]).toArray();
            if (intact.length > 0) {
                placements.add(new Candidate(cells, intact, evidence.slots.typeOf[slot], beliefs.chances[at]));
            }
        }
    }

    int likeliest() {
        return likeliest(placements);
    }

    /** The cell where these are likeliest to be hit, or -1. */
    int likeliest(List<Candidate> placements) {
        float[] chances = new float[geometry.cells];
        int best = -1;
        for (Candidate candidate : placements) {
            for (int cell : candidate.intact) {
                chances[cell] += candidate.chance;
                best = best < 0 || chances[cell] > chances[best] ? cell : best;
            }
        }
        return best;
    }

    /** The hits to come, and the misses until the last free ship is found, if each lies anywhere along its search. */
    double shotsLeft() {
        double shots = 0;
        double[] ships = new double[geometry.types.size()];
        boolean[][] covered = new boolean[ships.length][geometry.cells];
        double[] search = new double[ships.length];
        for (Candidate candidate : placements) {
            shots += candidate.chance * candidate.intact.length;
            if (candidate.isFree()) {
                ships[candidate.type] += candidate.chance;
                for (int cell : candidate.cells) {
                    search[candidate.type] += covered[candidate.type][cell] ? 0 : 1.0 / candidate.cells.length;
                    covered[candidate.type][cell] = true;
                }
            }
        }
        for (int misses = 0; misses < geometry.cells; misses++) {
            double allFound = 1;
            for (int type = 0; type < ships.length; type++) {
                double unfound = misses < search[type] ? 1 - misses / search[type] : 0;
                for (double left = ships[type]; left > 0; left--) {
                    allFound *= 1 - Math.min(1, left) * unfound;
                }
            }
            shots += 1 - allFound;
        }
        return shots;
    }
}
