package battleship.benchmarks.server;

import battleship.benchmarks.Sample;
import battleship.testbed.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A server under load, on SQLite, in a 700 MB heap. With the argument "views", its clients are like the first release's. With "stored", the cost of a move as games pile up. */
public final class Load {
    private static final int LIVE_GAMES = 9000;
    private static final int LIVE_AMONG_STORED = 1000;
    private static final int STEADY_RATE = 1500;
    private static final int ROUNDS = 8;
    private static final int SHOTS_A_ROUND = 25_000;
    private static final double FLAT_OUT = Double.POSITIVE_INFINITY;

    private Load() {}

    public static void main(String[] arguments) throws IOException {
        for (Path jar : Jars.chosen()) {
            System.out.println(jar);
            measure(jar, String.join(" ", arguments));
        }
    }

    private static void measure(Path jar, String kind) throws IOException {
        Path folder = Files.createTempDirectory(Path.of("dev/benchmarks/target"), "load");
        try (ServerProcess server = Jars.serve(jar, folder.resolve("games.db"))) {
            if (kind.equals("stored")) {
                try (ServerProcess full = Jars.serve(jar, folder.resolve("full.db"))) {
                    besideAFullerDatabase(server, full);
                    System.out.print(full.complaints());
                }
            } else {
                try (ServerProcess bare = new ServerProcess(
                        List.of("-cp", System.getProperty("java.class.path"), BareServer.class.getName()),
                        folder.resolve("bare.db").toString(),
                        "" + LIVE_GAMES)) {
                    besideABareRoute(server, bare, !kind.equals("views"));
                }
            }
            System.out.print(server.complaints());
        }
    }

    private static void besideABareRoute(ServerProcess server, ServerProcess bare, boolean isOfToday)
            throws IOException {
        try (Crowd crowd = new Crowd(server.port, isOfToday)) {
            crowd.seat(LIVE_GAMES, true);
            warmUp(crowd);
            Crowd.Outcome steady = crowd.play(30 * STEADY_RATE, STEADY_RATE);
            System.out.printf(
                    Locale.ROOT,
                    "%d live games at %.0f moves a second: the opponent is told in %.1f ms, and at the 99th percentile in %.1f ms. The server has %d MB resident%n",
                    LIVE_GAMES,
                    steady.rate(),
                    steady.medianMillis(),
                    steady.slowMillis(),
                    server.residentMegabytes());
            Sample ours = new Sample();
            Sample theirs = new Sample();
            Sample ratio = new Sample();
            try (Crowd baseline = new Crowd(bare.port, isOfToday)) {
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
                    + "; ratio " + ratio.text(2) + ". The server has " + server.residentMegabytes() + " MB resident");
        }
    }

    /** Gently at first: on two cores, a hundred busy threads leave the compiler no time. */
    private static void warmUp(Crowd crowd) throws IOException {
        crowd.play(12_000, 400);
        crowd.play(30_000, 1200);
    }

    /** The rounds alternate, because the machine's speed drifts. */
    private static void besideAFullerDatabase(ServerProcess server, ServerProcess full) throws IOException {
        store(10_000, server);
        store(100_000, full);
        try (Crowd few = liveOn(server);
                Crowd many = liveOn(full)) {
            Sample withFew = new Sample();
            Sample withMany = new Sample();
            Sample ratio = new Sample();
            for (int round = 0; round < ROUNDS; round++) {
                double before = microsAMove(few);
                double after = microsAMove(many);
                withFew.add(before);
                withMany.add(after);
                ratio.add(after / before);
            }
            System.out.println("A move costs " + withFew.text(0) + " µs with 10,000 stored games, and "
                    + withMany.text(0) + " µs with 100,000; ratio " + ratio.text(2));
        }
    }

    /** The restart takes them out of memory, as ten idle minutes would. */
    private static void store(int games, ServerProcess server) throws IOException {
        try (Crowd crowd = new Crowd(server.port, true)) {
            crowd.seat(games - LIVE_AMONG_STORED, false);
        }
        server.stop();
        server.start();
    }

    private static Crowd liveOn(ServerProcess server) throws IOException {
        Crowd crowd = new Crowd(server.port, true);
        crowd.seat(LIVE_AMONG_STORED, true);
        warmUp(crowd);
        return crowd;
    }

    private static double microsAMove(Crowd crowd) throws IOException {
        crowd.reconnect();
        return 1e6 / crowd.play(SHOTS_A_ROUND / 2, FLAT_OUT).rate();
    }
}
