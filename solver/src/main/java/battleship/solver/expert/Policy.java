package battleship.solver.expert;

import battleship.solver.geometry.Geometry;

/** The expert's shot before any search: the scorer's favourite among those worth considering. */
final class Policy {
    /** In shots. It breaks ties, differently in each game. */
    static final float TIE_BREAK = 0.004f;

    /** What a shot of the search is worth while a wounded ship waits, whose chase might have made it needless. */
    private static final float EARLY_SEARCH = 0.75f;

    final ShotFeatures shotFeatures;

    /** By candidate, after a choice between several. */
    final float[] scores = new float[ShotFeatures.MOST_CANDIDATES];

    int candidates;

    private final ShotScorer shotScorer;
    private final float[] jitter;
    private final float[] shot = new float[ShotFeatures.SHOT_MEASURES];

    /** The jitter is by cell, in tie-breaks. Up to 1 it only breaks ties, and beyond that it is noise. */
    Policy(Geometry geometry, float[] jitter) {
        this.jitter = jitter;
        shotFeatures = new ShotFeatures(geometry, jitter);
        shotScorer = ShotScorer.trained();
    }

    /** A cell, or -1 when no ship is afloat. */
    int choose(Beliefs beliefs, boolean[] hit) {
        candidates = shotFeatures.survey(beliefs, hit);
        if (candidates < 2) {
            return candidates == 0 ? -1 : shotFeatures.candidates[0];
        }
        shotScorer.prepare(shotFeatures.position);
        int best = 0;
        for (int at = 0; at < candidates; at++) {
            scores[at] = score(shotFeatures.candidates[at]);
            best = scores[at] > scores[best] ? at : best;
        }
        return shotFeatures.candidates[best];
    }

    /** The cell with the best rating, after the jitter. */
    int best(float[] ratings) {
        int best = 0;
        for (int cell = 1; cell < ratings.length; cell++) {
            best = ratings[cell] * (1 + TIE_BREAK * jitter[cell]) > ratings[best] * (1 + TIE_BREAK * jitter[best])
                    ? cell
                    : best;
        }
        return best;
    }

    /**
     * In shots, just after a choice: what another cell gives up. The network knows only the cells worth considering. Any
     * other wastes the part of a shot by which it falls short, as a hit on the likeliest cell or as a search.
     */
    double cost(int choice, int cell) {
        if (candidates > 1 && shotFeatures.isWorthConsidering(cell)) {
            return score(choice) - score(cell);
        }
        float best = 0;
        float bestSearch = Float.MIN_NORMAL;
        for (int other = 0; other < jitter.length; other++) {
            best = Math.max(best, shotFeatures.chance[other]);
            bestSearch = Math.max(bestSearch, shotFeatures.chance[other] - shotFeatures.wounded[other]);
        }
        float search = shotFeatures.chance[cell] - shotFeatures.wounded[cell];
        return 1 - Math.max(shotFeatures.chance[cell] / best, EARLY_SEARCH * search / bestSearch);
    }

    /** In shots. */
    float noise(int cell) {
        return TIE_BREAK * Math.max(0, jitter[cell] - 1);
    }

    /** After a choice between several. */
    float score(int cell) {
        shotFeatures.describe(cell, shot);
        return shotScorer.score(shot) + TIE_BREAK * jitter[cell];
    }
}
