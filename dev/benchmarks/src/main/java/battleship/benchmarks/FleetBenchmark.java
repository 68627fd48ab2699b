package battleship.benchmarks;

import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.solver.FleetGenerator;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Random fleets a second. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
public class FleetBenchmark {
    private final RandomGenerator random = new SplittableRandom(1);
    private final FleetGenerator classic = FleetGenerator.of(Preset.CLASSIC.rules());
    private final FleetGenerator russian = FleetGenerator.of(Preset.RUSSIAN.rules());

    @Benchmark
    public Fleet classic() {
        return classic.next(random).orElseThrow();
    }

    @Benchmark
    public Fleet russian() {
        return russian.next(random).orElseThrow();
    }
}
