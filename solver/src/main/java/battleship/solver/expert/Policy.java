package battleship.solver.expert;

import battleship.solver.sea.Sea;

/** The expert's shot before any search: the judge's favourite among those worth considering. */
final class Policy {
    /** In shots. It breaks ties, differently in each game. */
    private static final float WHIM = 0.004f;

    final Outlook outlook;

    /** By candidate, after a choice between several. */
    final float[] scores = new float[Outlook.MOST_CANDIDATES];

    int candidates;

    private final Judge judge;
    private final float[] jitter;
    private final float[] shot = new float[Outlook.SHOT_MEASURES];

    Policy(Sea sea, float[] jitter) {
        this.jitter = jitter;
        outlook = new Outlook(sea, jitter);
        judge = Judge.trained();
    }

    /** A cell, or -1 when no ship is afloat. */
    int choose(Beliefs beliefs, boolean[] hit) {
        candidates = outlook.survey(beliefs, hit);
        if (candidates < 2) {
            return candidates == 0 ? -1 : outlook.candidates[0];
        }
        judge.prepare(outlook.position);
        int best = 0;
        for (int at = 0; at < candidates; at++) {
            scores[at] = score(outlook.candidates[at]);
            best = scores[at] > scores[best] ? at : best;
        }
        return outlook.candidates[best];
    }

    /** After a choice between several. */
    float score(int cell) {
        outlook.describe(cell, shot);
        return judge.score(shot) + WHIM * jitter[cell];
    }
}
