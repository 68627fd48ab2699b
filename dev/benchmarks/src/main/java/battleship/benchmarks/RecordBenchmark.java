package battleship.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.record.GameRecord;
import battleship.formats.record.RecordLines;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to load a record of the usual length, and one ten times as long. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-Xmx64m", "-XX:+UseSerialGC"})
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
public class RecordBenchmark {
    @Param({"100", "1000"})
    public int moves;

    private byte[] record = new byte[0];

    @org.openjdk.jmh.annotations.Setup
    public void record() {
        Played played = Played.easyGame(26);
        record =
                RecordLines.of(played.setup(), played.moves().subList(0, moves)).getBytes(UTF_8);
    }

    @Benchmark
    public GameRecord load() throws IOException {
        return GameRecord.read(new ByteArrayInputStream(record));
    }
}
