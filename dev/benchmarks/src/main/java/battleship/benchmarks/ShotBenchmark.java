package battleship.benchmarks;

import battleship.rules.game.Game;
import battleship.rules.game.Move;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Shots a second through the immutable engine: a recorded battle, played over and over. */
@State(Scope.Thread)
@Fork(
        value = 2,
        jvmArgs = {"-Xmx64m", "-XX:+UseSerialGC"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class ShotBenchmark {
    @Param({"10", "26"})
    public int side;

    private List<Move> shots = List.of();
    private Game ready;
    private Game game;
    private int next;

    @org.openjdk.jmh.annotations.Setup
    @Initializer
    public void record() {
        Played played = Played.easyGame(side);
        ready = Game.start(played.setup())
                .play(played.moves().get(0))
                .then(half -> half.play(played.moves().get(1)))
                .orElseThrow();
        shots = played.moves().subList(2, played.moves().size());
        game = ready;
    }

    @Benchmark
    public Game shot() {
        if (next == shots.size()) {
            next = 0;
            game = ready;
        }
        game = game.play(shots.get(next++)).orElseThrow();
        return game;
    }
}
