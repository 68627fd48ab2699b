package battleship.benchmarks.server;

import battleship.benchmarks.Sample;
import battleship.testbed.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A server under load, on SQLite, in a 512 MB heap. With the argument "stored", the cost of a move as games pile up. */
public final class Load {
    private static final int LIVE_GAMES = 5000;
    private static final int STEADY_RATE = 1500;
    private static final int ROUNDS = 4;
    private static final int SHOTS_A_ROUND = 25_000;
    private static final double FLAT_OUT = Double.POSITIVE_INFINITY;

    private Load() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory(Path.of("benchmarks/target"), "load");
        try (ServerProcess server = new ServerProcess(
                Path.of(""),
                "--no-address-limits",
                "--db",
                folder.resolve("games.db").toString())) {
            if (arguments.length > 0) {
                asGamesPileUp(server);
            } else {
                try (ServerProcess bare = new ServerProcess(
                        List.of("-cp", System.getProperty("java.class.path"), BareServer.class.getName()),
                        folder.resolve("bare.db").toString(),
                        "" + LIVE_GAMES)) {
                    besideABareRoute(server, bare);
                }
            }
            System.out.print(server.log());
        }
    }

    private static void besideABareRoute(ServerProcess server, ServerProcess bare) throws IOException {
        try (Crowd crowd = new Crowd(server.port)) {
            crowd.seat(LIVE_GAMES, true);
            warmUp(crowd);
            Crowd.Outcome steady = crowd.play(30 * STEADY_RATE, STEADY_RATE);
            System.out.printf(
                    Locale.ROOT,
                    "%d live games at %.0f moves a second: the opponent is told in %.1f ms, and at the 99th percentile in %.1f ms%n",
                    LIVE_GAMES,
                    steady.rate(),
                    steady.medianMillis(),
                    steady.slowMillis());
            Sample ours = new Sample();
            Sample theirs = new Sample();
            Sample ratio = new Sample();
            try (Crowd baseline = new Crowd(bare.port)) {
                baseline.imagine(LIVE_GAMES);
                warmUp(baseline);
                for (int round = 0; round < ROUNDS; round++) {
                    crowd.reconnect();
                    double rate = crowd.play(SHOTS_A_ROUND, FLAT_OUT).rate();
                    baseline.reconnect();
                    double bareRate = baseline.play(SHOTS_A_ROUND, FLAT_OUT).rate();
                    ours.add(rate);
                    theirs.add(bareRate);
                    ratio.add(rate / bareRate);
                }
            }
            System.out.println("Flat out: " + ours.text(0) + " moves a second; a bare route " + theirs.text(0)
                    + "; ratio " + ratio.text(2));
        }
    }

    /** Gently at first: on two cores, a hundred busy threads leave the compiler no time. */
    private static void warmUp(Crowd crowd) throws IOException {
        crowd.play(12_000, 400);
        crowd.play(30_000, 1200);
    }

    private static void asGamesPileUp(ServerProcess server) throws IOException {
        int stored = 0;
        for (int games : List.of(10_000, 100_000)) {
            try (Crowd crowd = new Crowd(server.port)) {
                crowd.seat(games - stored - 1000, false);
                crowd.seat(1000, true);
                stored = games;
                warmUp(crowd);
                Sample micros = new Sample();
                for (int round = 0; round < ROUNDS; round++) {
                    micros.add(1e6 / crowd.play(SHOTS_A_ROUND / 2, FLAT_OUT).rate());
                }
                System.out.println(games + " stored games: " + micros.text(0) + " µs a move");
            }
        }
    }
}
