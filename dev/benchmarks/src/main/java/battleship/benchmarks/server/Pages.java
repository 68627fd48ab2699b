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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** What a player's page and a leaderboard cost with 100,000 finished games stored, beside 10,000. */
public final class Pages {
    private static final int ROUNDS = 10;
    private static final int LOOKS_A_ROUND = 40;
    private static final int PLAYERS = 200;

    private Pages() {}

    /** A club of a fixed size, so that each player has ten times the games too. */
    public static void main(String[] arguments) throws IOException, SQLException {
        Path folder = Files.createTempDirectory(Path.of("dev/benchmarks/target"), "pages");
        Path jar = Jars.chosen().get(0);
        List<Client.Member> players = fill(jar, folder.resolve("few.db"));
        copyTenTimes(folder.resolve("few.db"), folder.resolve("many.db"));
        try (ServerProcess few = Jars.serve(jar, folder.resolve("few.db"));
                ServerProcess many = Jars.serve(jar, folder.resolve("many.db"))) {
            compare("A player's page", few, many, players, (client, player) -> {
                client.get("/api/me").ok();
                client.get(player.path() + "/games").ok();
                client.get(player.path() + "/history").ok();
            });
            compare(
                    "A leaderboard",
                    few,
                    many,
                    players,
                    (client, player) -> client.get("/api/leaderboards/classic").ok());
            System.out.print(few.complaints() + many.complaints());
        }
    }

    private static void compare(
            String what,
            ServerProcess few,
            ServerProcess many,
            List<Client.Member> players,
            BiConsumer<Client, Client.Member> look) {
        Sample before = new Sample();
        Sample after = new Sample();
        Sample ratio = new Sample();
        // The first rounds only warm up.
        for (int round = -ROUNDS; round < ROUNDS; round++) {
            double withFew = millis(few, players, round, look);
            double withMany = millis(many, players, round, look);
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

    /** Short rated games between players drawn by chance. */
    private static List<Client.Member> fill(Path jar, Path database) throws IOException, SQLException {
        List<Client.Member> players;
        try (ServerProcess server = Jars.serve(jar, database);
                Crowd crowd = new Crowd(server.port, true)) {
            Client client = new Client(server.address());
            players = IntStream.range(0, PLAYERS)
                    .mapToObj(number -> client.newPlayer("Player " + number))
                    .toList();
            crowd.finishRated(10_000, players);
            server.stop();
        }
        // Reviews would go on beside the measurement, so the games count as reviewed already.
        execute(
                database,
                "UPDATE seats SET shots = 1, hits = 0, expected = 0.1, on_offer = 0.2",
                "UPDATE games SET due_at = NULL");
        return players;
    }

    /** Each game gets nine copies with other ids, from the days before. */
    private static void copyTenTimes(Path few, Path many) throws IOException, SQLException {
        Files.copy(few, many);
        String copies = ", (SELECT value AS copy FROM json_each('[1,2,3,4,5,6,7,8,9]'))";
        List<String> statements = new ArrayList<>();
        Map.of("games", "id", "moves", "game", "seats", "game", "tokens", "game")
                .forEach((table, id) -> {
                    statements.add("CREATE TEMP TABLE older AS SELECT * FROM " + table + copies);
                    statements.add("UPDATE older SET " + id + " = substr(" + id + ", 9) || printf('%08x', copy)");
                    if (table.equals("games") || table.equals("seats")) {
                        statements.add("UPDATE older SET created_at = created_at - copy * 86400000");
                    }
                    statements.addAll(List.of(
                            "ALTER TABLE older DROP COLUMN copy",
                            "INSERT INTO " + table + " SELECT * FROM older",
                            "DROP TABLE older"));
                });
        execute(many, statements.toArray(String[]::new));
    }

    private static void execute(Path database, String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }
}
