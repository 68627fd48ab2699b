package battleship.solver.expert;

import battleship.solver.expert.Candidates.Candidate;
import battleship.solver.geometry.Geometry;
import java.util.List;
import java.util.Optional;

/**
 * Rates shots at a {@link Geometry#sprawling} fleet, whose shapes the scorer was not trained on. The ships of one cell
 * take a search of nearly all the water that the others leave unmarked. So a miss costs little, unless it lies in the
 * margin of a ship, where sinking that ship would have marked it for nothing.
 */
final class MarginRatings {
    /** How fast a cell's worth falls with the ships to expect beside it. */
    private static final double WASTE = 2.5;

    private MarginRatings() {}

    /** By cell. Nothing, unless there are both ships of one cell and larger ones afloat. */
    static Optional<float[]> of(Candidates candidates) {
        Geometry geometry = candidates.geometry;
        List<Candidate> wounded = candidates.placements.stream()
                .filter(candidate -> !candidate.isFree())
                .toList();
        if (candidates.placements.stream().allMatch(candidate -> candidate.cells.length == 1)
                || candidates.placements.stream().allMatch(candidate -> candidate.cells.length > 1)) {
            return Optional.empty();
        }
        float[] ratings = new float[geometry.cells];
        float[] beside = new float[geometry.cells];
        Candidate[] counted = new Candidate[geometry.cells];
        for (Candidate candidate : wounded.isEmpty() ? candidates.placements : wounded) {
            for (int cell : candidate.intact) {
                ratings[cell] += candidate.chance * (float) Math.sqrt(candidate.cells.length);
                counted[cell] = candidate;
            }
            for (int at = 0; candidate.isFree() && at < candidate.cells.length; at++) {
                for (int near : geometry.margin[candidate.cells[at]]) {
                    beside[near] += candidate.equals(counted[near]) ? 0 : candidate.chance;
                    counted[near] = candidate;
                }
            }
        }
        for (int cell = 0; cell < ratings.length; cell++) {
            ratings[cell] *= (float) Math.exp(-WASTE * beside[cell]);
        }
        return Optional.of(ratings);
    }
}
