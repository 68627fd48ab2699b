package battleship.server.edits;

import battleship.server.database.Change;
import battleship.server.database.Database;
import java.util.ArrayList;
import java.util.List;

/** Changes to games that are no moves, and the list of them that every server reads. */
public final class EditSql {
    public static final String NO_MOVE_SINCE =
            "created_at < ? AND NOT EXISTS (SELECT 1 FROM moves WHERE game = games.id AND made_at >= ?)";

    /** Games that servers must read again, with spaces between. Any edit may also have ended keys and tokens. */
    public record Edit(int number, String games) {}

    private EditSql() {}

    /** It loses if any of them has had a move since then, or is gone. */
    public static Change removeGames(List<String> games, long noMoveSince) {
        List<Change> parts = new ArrayList<>();
        for (String game : games) {
            parts.add(Change.guard(
                    "DELETE FROM games WHERE id = ? AND " + NO_MOVE_SINCE, game, noMoveSince, noMoveSince));
            for (String table : List.of("moves", "arrivals", "receipts", "seats", "tokens", "chat")) {
                parts.add(Change.update("DELETE FROM " + table + " WHERE game = ?", game));
            }
            // Without the game, nothing could tell whose names these are.
            parts.add(Change.update("DELETE FROM reports WHERE game = ? AND player = ''", game));
        }
        return Change.all(parts);
    }

    public static Change rewrite(String game, int version, String move) {
        return Change.update("UPDATE moves SET move = ? WHERE game = ? AND version = ?", move, game, version);
    }

    public static int lastEdit(Database database) {
        return database.first(Integer.class, "SELECT COALESCE(MAX(number), 0) FROM edits")
                .orElseThrow();
    }

    /** It loses if another edit comes first, so edits are committed in the order of their numbers. */
    public static Change announce(Database database, List<String> games, long time) {
        return Change.guard(
                "INSERT INTO edits VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                lastEdit(database) + 1,
                String.join(" ", games),
                time);
    }

    public static List<Edit> editsAfter(Database database, int number) {
        return database.list(Edit.class, "SELECT number, games FROM edits WHERE number > ? ORDER BY number", number);
    }

    /** The last stays, to carry the count. */
    public static Change removeEditsBefore(Database database, long time) {
        return Change.update("DELETE FROM edits WHERE made_at < ? AND number < ?", time, lastEdit(database));
    }
}
