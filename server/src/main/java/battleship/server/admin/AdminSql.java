package battleship.server.admin;

import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.edits.EditSql;
import java.util.List;

/** What the host lists, and what has had its time. */
public final class AdminSql {

    private static final int AT_A_TIME = 200;

    /** The host reads a report with its game's chat. */
    private static final String NOT_REPORTED = "NOT EXISTS (SELECT 1 FROM reports WHERE reports.game = games.id)";

    private AdminSql() {}

    public static List<String> latestGames(Database database, boolean finished, int most) {
        return database.texts(
                "SELECT id FROM games WHERE phase " + (finished ? "=" : "<>")
                        + " 'over' ORDER BY created_at DESC LIMIT ?",
                most);
    }

    /** Some of the unfinished games with no move since then. */
    public static List<String> idleSince(Database database, long time) {
        return database.texts(
                "SELECT id FROM games WHERE phase <> 'over' AND " + EditSql.NO_MOVE_SINCE + " AND " + NOT_REPORTED
                        + " LIMIT ?",
                time,
                time,
                AT_A_TIME);
    }

    /** Some of the games that ended before then, have been counted for their players, and are in no tournament that is kept. */
    public static List<String> finishedBefore(Database database, long time) {
        return database.texts(
                "SELECT id FROM games WHERE phase = 'over' AND due_at IS NULL AND " + EditSql.NO_MOVE_SINCE + " AND "
                        + NOT_REPORTED
                        + " AND NOT EXISTS (SELECT 1 FROM tournaments WHERE tournaments.id = tournament) LIMIT ?",
                time,
                time,
                AT_A_TIME);
    }

    /** For how many days a finished game is kept, or 0 for ever. */
    public static int retentionDays(Database database) {
        return database.first(Integer.class, "SELECT setting FROM settings WHERE name = 'retention'")
                .orElse(0);
    }

    public static Change setRetentionDays(int days) {
        return Change.update(
                "INSERT INTO settings VALUES ('retention', ?) ON CONFLICT (name) DO UPDATE SET setting = excluded.setting",
                days);
    }
}
