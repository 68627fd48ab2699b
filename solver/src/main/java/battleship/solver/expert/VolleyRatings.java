package battleship.solver.expert;

import battleship.rules.Answers;
import battleship.solver.expert.Candidates.Candidate;
import java.util.Arrays;

/**
 * What each cell would add to a volley. A free ship is found once however many shots fall on it, and a wounded one is
 * sunk only by all of its cells, so a shot's worth depends on the others.
 */
final class VolleyRatings {
    /** Beside a hit's 1: the best shot of the search for free ships. */
    private static final float SEARCH = 0.28f;

    /** Beside a hit's 1: a sinking. */
    private static final float SINKING = 0.7f;

    /** Under totals a hit does not show where a ship is, so a shot at a free one is worth little more than its chance. */
    private static final float BLIND_SEARCH = 0.6f;

    private VolleyRatings() {}

    static void rate(Candidates candidates, int[] called, float[] out) {
        boolean[] isCalled = new boolean[out.length];
        Arrays.stream(called).forEach(cell -> isCalled[cell] = true);
        float[] free = new float[out.length];
        float[] unsearched = new float[out.length];
        Arrays.fill(out, 0);
        for (Candidate candidate : candidates.placements) {
            int uncalled = 0;
            for (int cell : candidate.intact) {
                uncalled += isCalled[cell] ? 0 : 1;
            }
            for (int cell : candidate.intact) {
                if (candidate.isFree()) {
                    free[cell] += candidate.chance;
                    unsearched[cell] += uncalled == candidate.cells.length ? candidate.chance : 0;
                } else {
                    out[cell] += candidate.chance * (uncalled == 1 ? 1 + SINKING : 1);
                }
            }
        }
        boolean hasTotals = candidates.geometry.rules.answers() == Answers.TOTALS;
        float best = Float.MIN_NORMAL;
        for (float chance : free) {
            best = Math.max(best, chance);
        }
        for (int cell = 0; cell < out.length; cell++) {
            out[cell] += hasTotals ? BLIND_SEARCH * (free[cell] + unsearched[cell]) : SEARCH * unsearched[cell] / best;
        }
    }
}
