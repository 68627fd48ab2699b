package battleship.server.database;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Changes that are made together or not at all.
 *
 * @param game the game that they are to, or empty
 * @param guards each must change one row, or the write has lost to another
 * @param updates made if it has not
 * @param won completed once that is durable
 */
record Write(String game, List<Sql> guards, List<Sql> updates, CompletableFuture<Boolean> won) {
    /** A statement and its parameters. */
    record Sql(String text, List<@Nullable Object> parameters) {
        static Sql of(String text, @Nullable Object... parameters) {
            return new Sql(text, Arrays.asList(parameters));
        }
    }

    /** Makes a group of writes in the connection's transaction, and says which have won. */
    static boolean[] all(List<Write> group, Connection connection) throws SQLException {
        boolean[] won = new boolean[group.size()];
        // Nearly all are single moves, which go to the database as one batch.
        Map<String, List<Integer>> singles = new LinkedHashMap<>();
        for (int at = 0; at < won.length; at++) {
            List<Sql> guards = group.get(at).guards;
            if (guards.size() == 1) {
                singles.computeIfAbsent(guards.get(0).text, first -> new ArrayList<>())
                        .add(at);
            } else {
                won[at] = guards.isEmpty() || allOrNone(guards, connection);
            }
        }
        for (List<Integer> alike : singles.values()) {
            int[] rows =
                    batch(alike.stream().map(at -> group.get(at).guards.get(0)).toList(), connection);
            for (int row = 0; row < rows.length; row++) {
                won[alike.get(row)] = rows[row] == 1;
            }
        }
        Map<String, List<Sql>> updates = new LinkedHashMap<>();
        for (int at = 0; at < won.length; at++) {
            for (Sql update : won[at] ? group.get(at).updates : List.<Sql>of()) {
                updates.computeIfAbsent(update.text, first -> new ArrayList<>()).add(update);
            }
        }
        for (List<Sql> alike : updates.values()) {
            batch(alike, connection);
        }
        return won;
    }

    private static boolean allOrNone(List<Sql> guards, Connection connection) throws SQLException {
        Savepoint before = connection.setSavepoint();
        boolean won = true;
        for (int at = 0; won && at < guards.size(); at++) {
            won = batch(guards.subList(at, at + 1), connection)[0] == 1;
        }
        if (!won) {
            connection.rollback(before);
        }
        connection.releaseSavepoint(before);
        return won;
    }

    private static int[] batch(List<Sql> alike, Connection connection) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(alike.get(0).text)) {
            for (Sql sql : alike) {
                Connections.bound(statement, sql.parameters.toArray()).addBatch();
            }
            return statement.executeBatch();
        }
    }
}
