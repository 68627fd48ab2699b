package battleship.server.database;

import battleship.formats.json.Json;
import battleship.rules.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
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
    record Sql(String text, List<Object> parameters) {}

    /** Makes a group of writes in the handle's transaction, and says which have won. */
    static boolean[] all(List<Write> group, Handle handle) {
        boolean[] won = new boolean[group.size()];
        // Nearly all are single moves, which go to the database as one batch.
        Map<String, List<Integer>> singles = new LinkedHashMap<>();
        for (int at = 0; at < won.length; at++) {
            List<Sql> guards = group.get(at).guards;
            if (guards.size() == 1) {
                singles.computeIfAbsent(guards.get(0).text, first -> new ArrayList<>())
                        .add(at);
            } else {
                won[at] = guards.isEmpty() || allOrNone(guards, handle);
            }
        }
        for (List<Integer> alike : singles.values()) {
            int[] rows =
                    batch(alike.stream().map(at -> group.get(at).guards.get(0)).toList(), handle);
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
            batch(alike, handle);
        }
        return won;
    }

    /** As the tables have them: a seat by its index, another enum as its word, a flag as 0 or 1, and nothing as null. */
    static @Nullable Object[] plain(Object... parameters) {
        return Arrays.stream(parameters).map(Write::plainOne).toArray();
    }

    private static @Nullable Object plainOne(Object value) {
        if (value instanceof Optional<?> given) {
            return given.map(Write::plainOne).orElse(null);
        }
        if (value instanceof Enum<?> word) {
            return word instanceof Seat seat ? (Object) seat.index() : Json.word(word);
        }
        return value instanceof Boolean flag ? (Object) (flag ? 1 : 0) : value;
    }

    private static boolean allOrNone(List<Sql> guards, Handle handle) {
        handle.savepoint("guards");
        if (guards.stream().allMatch(guard -> batch(List.of(guard), handle)[0] == 1)) {
            handle.releaseSavepoint("guards");
            return true;
        }
        handle.rollbackToSavepoint("guards");
        return false;
    }

    private static int[] batch(List<Sql> alike, Handle handle) {
        try (PreparedBatch batch = handle.prepareBatch(alike.get(0).text)) {
            alike.forEach(sql -> batch.add(plain(sql.parameters.toArray())));
            return batch.execute();
        }
    }
}
