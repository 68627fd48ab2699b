package battleship.benchmarks.training;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.random.RandomGenerator;

/** A network laid out as the scorer's is, with any number of outputs, that Adam can train. */
final class Network {
    private static final double MOMENTUM = 0.9;
    private static final double MEMORY = 0.995;

    final float[] weights;
    final int hidden;

    private final int inputs;
    private final int outputs;
    private final double[] mean;
    private final double[] square;
    private int steps;

    Network(int inputs, int hidden, int outputs, double outputScale, RandomGenerator random) {
        this.inputs = inputs;
        this.hidden = hidden;
        this.outputs = outputs;
        weights = new float[inputs * hidden + outputs * (hidden + inputs)];
        mean = new double[weights.length];
        square = new double[weights.length];
        for (int at = 0; at < (inputs + outputs) * hidden; at++) {
            weights[at] =
                    (float) (random.nextGaussian() * (at < inputs * hidden ? 1 / Math.sqrt(inputs) : outputScale));
        }
    }

    static void write(float[] weights, String format, int perLine, Path file) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < weights.length; at++) {
            text.append(String.format(Locale.ROOT, format, weights[at]))
                    .append((at + 1) % perLine == 0 || at + 1 == weights.length ? '\n' : ' ');
        }
        Files.writeString(file, text);
    }

    /** The place of the linear term's weight from an input to an output. */
    int linear(int input, int output) {
        return (inputs + outputs) * hidden + output * inputs + input;
    }

    void activate(float[] in, float[] units) {
        Arrays.fill(units, 0);
        for (int input = 0; input < inputs; input++) {
            float value = in[input];
            for (int unit = 0; value != 0 && unit < hidden; unit++) {
                units[unit] += value * weights[input * hidden + unit];
            }
        }
        for (int unit = 0; unit < hidden; unit++) {
            units[unit] = (units[unit] + Math.abs(units[unit])) / 2;
        }
    }

    float output(float[] in, float[] units, int output) {
        float sum = 0;
        for (int unit = 0; unit < hidden; unit++) {
            sum += units[unit] * weights[(inputs + output) * hidden + unit];
        }
        for (int input = 0; input < inputs; input++) {
            sum += in[input] * weights[linear(input, output)];
        }
        return sum;
    }

    /** Adds the direction in which each output rises by its push. The units are used up. */
    void backward(float[] in, float[] units, float[] pushes, float[] slope) {
        for (int unit = 0; unit < hidden; unit++) {
            float pull = 0;
            for (int output = 0; output < outputs; output++) {
                slope[(inputs + output) * hidden + unit] += pushes[output] * units[unit];
                pull += pushes[output] * weights[(inputs + output) * hidden + unit];
            }
            units[unit] = units[unit] > 0 ? pull : 0;
        }
        for (int input = 0; input < inputs; input++) {
            float value = in[input];
            for (int unit = 0; value != 0 && unit < hidden; unit++) {
                slope[input * hidden + unit] += value * units[unit];
            }
            for (int output = 0; output < outputs; output++) {
                slope[linear(input, output)] += pushes[output] * value;
            }
        }
    }

    /** The hidden layer moves at the first rate, and the weights that give the outputs at the second. */
    void climb(float[] slope, double hiddenRate, double outputRate) {
        steps++;
        double warmth = 1 - Math.pow(MEMORY, steps);
        for (int at = 0; at < weights.length; at++) {
            mean[at] += (1 - MOMENTUM) * (slope[at] - mean[at]);
            square[at] += (1 - MEMORY) * (slope[at] * slope[at] - square[at]);
            weights[at] += (float) ((at < inputs * hidden ? hiddenRate : outputRate)
                    * mean[at]
                    / (Math.sqrt(square[at] / warmth) + 1e-6));
        }
    }
}
