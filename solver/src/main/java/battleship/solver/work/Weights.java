package battleship.solver.work;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Trained numbers, kept as text beside the class that uses them. */
public final class Weights {
    private Weights() {}

    public static float[] read(Class<?> user, String name) {
        try (InputStream in = requireNonNull(user.getResourceAsStream(name), name)) {
            String[] numbers = new String(in.readAllBytes(), UTF_8).strip().split("\\s+", -1);
            float[] weights = new float[numbers.length];
            for (int at = 0; at < weights.length; at++) {
                weights[at] = Float.parseFloat(numbers[at]);
            }
            return weights;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
