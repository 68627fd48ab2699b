package battleship.benchmarks;

import battleship.rules.Answer;
import battleship.rules.Preset;
import battleship.rules.game.Call;
import battleship.rules.notation.CellNotation;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Evidence;
import battleship.solver.odds.Odds;
import battleship.solver.odds.Oddsmaker;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/** Exact odds of classic openings, beside a plain enumerator that must give the same counts. One core each. */
public final class Openings {
    private static final List<String> MISSES = List.of("E5 F7", "D4 G6 C8", "E6 F4 H7 B3", "F5 D7 G8 C4 H3");
    private static final int REPEATS = 30;

    private Openings() {}

    public static void main(String[] arguments) {
        Geometry geometry = Geometry.of(Preset.CLASSIC.rules());
        Sample plain = new Sample();
        Sample ours = new Sample();
        Sample ratio = new Sample();
        for (String misses : MISSES) {
            List<Call> calls = CellNotation.of(geometry.rules).cells(misses).orElseThrow().stream()
                    .map(cell -> new Call(cell, Answer.MISS))
                    .toList();
            long start = System.nanoTime();
            long[] expected = new PlainEnumerator(Evidence.of(geometry, calls)).count();
            double plainMillis = (System.nanoTime() - start) / 1e6;
            millis(geometry, calls, expected);
            double ourMillis = millis(geometry, calls, expected);
            plain.add(plainMillis);
            ours.add(ourMillis);
            ratio.add(plainMillis / ourMillis);
        }
        System.out.println("Plain enumerator " + plain.text(0) + " ms; exact odds " + ours.text(1) + " ms; ratio "
                + ratio.text(0));
    }

    private static double millis(Geometry geometry, List<Call> calls, long[] expected) {
        long start = System.nanoTime();
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            Odds odds =
                    Oddsmaker.odds(geometry, calls, Oddsmaker.Patience.ENDLESS).orElseThrow();
            if (!Arrays.equals(
                    odds.cells().stream().mapToLong(BigInteger::longValueExact).toArray(), expected)) {
                throw new IllegalStateException("The counts differ after " + calls);
            }
        }
        return (System.nanoTime() - start) / 1e6 / REPEATS;
    }
}
