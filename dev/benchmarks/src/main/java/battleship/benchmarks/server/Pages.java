package battleship.benchmarks.server;

import battleship.benchmarks.Sample;
import battleship.testbed.Client;
import battleship.testbed.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** What a player's page and a leaderboard cost with 100,000 finished games stored, beside 10,000. */
public final class Pages {
    private static final int ROUNDS = 10;
    private static final int LOOKS_A_ROUND = 60;
    private static final int PLAYERS = 200;

    private Pages() {}

    /** A club of a fixed size, so that each player has ten times the games too. */
    public static void main(String[] arguments) throws IOException, SQLException {
        Path folder = Files.createTempDirectory(Path.of("dev/benchmarks/target"), "pages");
        Path jar = Jars.chosen().get(0);
        try (ServerProcess few = Jars.serve(jar, folder.resolve("few.db"));
                ServerProcess many = Jars.serve(jar, folder.resolve("many.db"))) {
            List<Client.Member> ofFew = fill(few, folder.resolve("few.db"), 10_000);
            List<Client.Member> ofMany = fill(many, folder.resolve("many.db"), 100_000);
            compare("A player's page", few, ofFew, many, ofMany, (client, player) -> {
                client.get("/api/me").ok();
                client.get(player.path() + "/games").ok();
                client.get(player.path() + "/history").ok();
            });
            compare(
                    "A leaderboard",
                    few,
                    ofFew,
                    many,
                    ofMany,
                    (client, player) -> client.get("/api/leaderboards/classic").ok());
            System.out.print(few.complaints() + many.complaints());
        }
    }

    private static void compare(
            String what,
            ServerProcess few,
            List<Client.Member> ofFew,
            ServerProcess many,
            List<Client.Member> ofMany,
            BiConsumer<Client, Client.Member> look) {
        Sample before = new Sample();
        Sample after = new Sample();
        Sample ratio = new Sample();
        // The first rounds only warm up.
        for (int round = -ROUNDS; round < ROUNDS; round++) {
            double withFew = millis(few, ofFew, round, look);
            double withMany = millis(many, ofMany, round, look);
            if (round >= 0) {
                before.add(withFew);
                after.add(withMany);
                ratio.add(withMany / withFew);
            }
        }
        System.out.println(what + " costs " + before.text(2) + " ms with 10,000 stored games, and " + after.text(2)
                + " ms with 100,000; ratio " + ratio.text(2));
    }

    private static double millis(
            ServerProcess server, List<Client.Member> players, int round, BiConsumer<Client, Client.Member> look) {
        long start = System.nanoTime();
        for (int at = 0; at < LOOKS_A_ROUND; at++) {
            Client.Member player = players.get(Math.floorMod(round * LOOKS_A_ROUND + at, PLAYERS));
            look.accept(new Client(server.address()).as(player), player);
        }
        return (System.nanoTime() - start) / 1e6 / LOOKS_A_ROUND;
    }

    /** Short rated games between players drawn by chance. The restart takes them out of memory. */
    private static List<Client.Member> fill(ServerProcess server, Path database, int games)
            throws IOException, SQLException {
        Client client = new Client(server.address());
        List<Client.Member> players = IntStream.range(0, PLAYERS)
                .mapToObj(number -> client.newPlayer("Player " + number))
                .toList();
        try (Crowd crowd = new Crowd(server.port, true)) {
            crowd.finishRated(games, players);
        }
        server.stop();
        // Reviews would go on beside the measurement, so the games count as reviewed already.
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
                Statement statement = connection.createStatement()) {
            statement.execute("UPDATE seats SET shots = 1, hits = 0, expected = 0.1, on_offer = 0.2");
        }
        server.start();
        return players;
    }
}
