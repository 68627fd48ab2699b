package battleship.server.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a server's host deals with: reports, retention, and changes to games that are no moves. */
public final class AdminStore {

    private static final int AT_A_TIME = 200;
    private static final String NO_MOVE_SINCE =
            "created_at < ? AND NOT EXISTS (SELECT 1 FROM moves WHERE game = games.id AND made_at >= ?)";

    /** The host reads a report with its game's chat. */
    private static final String NOT_REPORTED = "NOT EXISTS (SELECT 1 FROM reports WHERE reports.game = games.id)";

    private final Database database;

    /**
     * A complaint about a name or a chat.
     *
     * @param game where, or empty
     * @param player about whom, or empty for a seat that is no player's
     * @param reporter a player's id, or a seat's number
     * @param name that of the one who is reported
     * @param note the reporter's words
     * @param madeAt when, in milliseconds
     */
    public record Report(String game, String player, String reporter, String name, String note, long madeAt) {}

    /** Games that servers must read again. Any edit may also have ended keys and tokens. */
    public record Edit(int number, List<String> games) {}

    AdminStore(Database database) {
        this.database = database;
    }

    /** A second report of the same thing replaces the first. */
    public Change add(Report report) {
        return Change.update(
                "INSERT INTO reports VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (game, player, reporter, name) DO UPDATE SET note = excluded.note, made_at = excluded.made_at",
                report.game,
                report.player,
                report.reporter,
                report.name,
                report.note,
                report.madeAt);
    }

    public List<Report> latestReports(int most) {
        return database.query("SELECT * FROM reports ORDER BY made_at DESC LIMIT ?", AdminStore::report, most);
    }

    public List<Report> reportsBy(String player) {
        return database.query(
                "SELECT * FROM reports WHERE reporter = ? ORDER BY made_at DESC LIMIT ?",
                AdminStore::report,
                player,
                AT_A_TIME);
    }

    /** Those by a seat and about it, from when it was a guest's. Its name may have changed since, so the others' are given. */
    public Change removeGuestReports(StoredSeat seat, List<String> otherNames) {
        List<String> kept = Stream.concat(Stream.of(""), otherNames.stream()).toList();
        return Change.update(
                "DELETE FROM reports WHERE game = ? AND (reporter = ? OR (player = '' AND name NOT IN "
                        + Database.placesFor(kept) + "))",
                Stream.concat(
                                Stream.of(
                                        seat.game(),
                                        Integer.toString(seat.seat().index())),
                                kept.stream())
                        .toArray());
    }

    public Change removeReportsBefore(long time) {
        return Change.update("DELETE FROM reports WHERE made_at < ?", time);
    }

    public List<String> latestGames(boolean finished, int most) {
        return database.texts(
                "SELECT id FROM games WHERE phase " + (finished ? "=" : "<>")
                        + " 'over' ORDER BY created_at DESC LIMIT ?",
                most);
    }

    /** Some of the unfinished games with no move since then. */
    public List<String> idleSince(long time) {
        return database.texts(
                "SELECT id FROM games WHERE phase <> 'over' AND " + NO_MOVE_SINCE + " AND " + NOT_REPORTED + " LIMIT ?",
                time,
                time,
                AT_A_TIME);
    }

    /** Some of the games that ended before then, have been counted for their players, and are in no tournament that is kept. */
    public List<String> finishedBefore(long time) {
        return database.texts(
                "SELECT id FROM games WHERE phase = 'over' AND due_at IS NULL AND " + NO_MOVE_SINCE + " AND "
                        + NOT_REPORTED
                        + " AND NOT EXISTS (SELECT 1 FROM tournaments WHERE tournaments.id = tournament) LIMIT ?",
                time,
                time,
                AT_A_TIME);
    }

    /** It loses if any of them has had a move since then, or is gone. */
    public Change removeGames(List<String> games, long noMoveSince) {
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

    public Change rewrite(String game, int version, String move) {
        return Change.update("UPDATE moves SET move = ? WHERE game = ? AND version = ?", move, game, version);
    }

    public int lastEdit() {
        return database.first("SELECT MAX(number) FROM edits", row -> row.getInt(1))
                .orElseThrow();
    }

    /** It loses if another edit comes first, so edits are committed in the order of their numbers. */
    public Change announce(List<String> games, long time) {
        return Change.guard(
                "INSERT INTO edits VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                lastEdit() + 1,
                String.join(" ", games),
                time);
    }

    public List<Edit> editsAfter(int number) {
        return database.query(
                "SELECT number, games FROM edits WHERE number > ? ORDER BY number",
                row -> new Edit(row.getInt(1), List.of(row.getString(2).split(" ", -1))),
                number);
    }

    /** The last stays, to carry the count. */
    public Change removeEditsBefore(long time) {
        return Change.update("DELETE FROM edits WHERE made_at < ? AND number < ?", time, lastEdit());
    }

    /** For how many days a finished game is kept, or 0 for ever. */
    public int retentionDays() {
        return database.first("SELECT setting FROM settings WHERE name = 'retention'", row -> row.getInt(1))
                .orElse(0);
    }

    public Change setRetentionDays(int days) {
        return Change.update(
                "INSERT INTO settings VALUES ('retention', ?) ON CONFLICT (name) DO UPDATE SET setting = excluded.setting",
                days);
    }

    private static Report report(ResultSet row) throws SQLException {
        return new Report(
                row.getString("game"),
                row.getString("player"),
                row.getString("reporter"),
                row.getString("name"),
                row.getString("note"),
                row.getLong("made_at"));
    }
}
