package battleship.benchmarks;

import battleship.formats.json.Json;
import battleship.formats.json.ViewJson;
import battleship.rules.Seat;
import battleship.table.HostedGame;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Our JSON writer beside Jackson's, on a view in mid-game: warm, as in a server, and as the first thing a program does. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
public class JsonBenchmark {
    private JsonNode view = Json.object();

    private static final class Jackson {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }

    @Setup
    public void view() {
        Played played = Played.easyGame(10);
        view = ViewJson.write(HostedGame.untimed(played.setup(), played.moves().subList(0, 40))
                .game()
                .viewFor(Seat.FIRST));
    }

    @Benchmark
    public String ours() {
        return Json.write(view);
    }

    @Benchmark
    public String jackson() throws IOException {
        return Jackson.MAPPER.writeValueAsString(view);
    }
}
