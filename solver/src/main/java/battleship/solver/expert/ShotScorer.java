package battleship.solver.expert;

import battleship.solver.work.Weights;
import java.util.Arrays;

/** A small neural network that scores a shot in shots saved: one hidden layer, beside a linear term. */
public final class ShotScorer {
    public static final int INPUTS = ShotFeatures.POSITION_MEASURES + ShotFeatures.SHOT_MEASURES;
    public static final int HIDDEN = 24;

    /** A row of hidden weights for each input, then the hidden units' weights, then the linear term's. */
    private static final int WEIGHTS = INPUTS * HIDDEN + HIDDEN + INPUTS;

    private final float[][] rows = new float[INPUTS][];
    private final float[] output;
    private final float[] linear;
    private final float[] prepared = new float[HIDDEN];
    private final float[] hidden = new float[HIDDEN];

    /** The weights that dev/benchmarks/run Training made. */
    private static final class Trained {
        static final float[] VALUES = Weights.read(ShotScorer.class, "scorer.txt");
    }

    public ShotScorer(float[] weights) {
        Arrays.setAll(rows, input -> Arrays.copyOfRange(weights, input * HIDDEN, (input + 1) * HIDDEN));
        output = Arrays.copyOfRange(weights, INPUTS * HIDDEN, (INPUTS + 1) * HIDDEN);
        linear = Arrays.copyOfRange(weights, WEIGHTS - ShotFeatures.SHOT_MEASURES, WEIGHTS);
    }

    static ShotScorer trained() {
        return new ShotScorer(Trained.VALUES);
    }

    /** Takes what a position's shots have in common. */
    public void prepare(float[] position) {
        Arrays.fill(prepared, 0);
        add(position, 0, prepared);
    }

    public float score(float[] shot) {
        System.arraycopy(prepared, 0, hidden, 0, HIDDEN);
        add(shot, ShotFeatures.POSITION_MEASURES, hidden);
        float score = 0;
        for (int unit = 0; unit < HIDDEN; unit++) {
            score += output[unit] * (hidden[unit] + Math.abs(hidden[unit]));
        }
        score /= 2;
        for (int input = 0; input < shot.length; input++) {
            score += linear[input] * shot[input];
        }
        return score;
    }

    /** Four inputs at a time, which is twice as fast. */
    private void add(float[] inputs, int firstRow, float[] sums) {
        for (int input = 0; input < inputs.length; input += 4) {
            float[] a = rows[firstRow + input];
            float[] b = rows[firstRow + input + 1];
            float[] c = rows[firstRow + input + 2];
            float[] d = rows[firstRow + input + 3];
            float timesA = inputs[input];
            float timesB = inputs[input + 1];
            float timesC = inputs[input + 2];
            float timesD = inputs[input + 3];
            for (int unit = 0; unit < HIDDEN; unit++) {
                sums[unit] += (timesA * a[unit] + timesB * b[unit]) + (timesC * c[unit] + timesD * d[unit]);
            }
        }
    }
}
