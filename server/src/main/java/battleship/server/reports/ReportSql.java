package battleship.server.reports;

import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.games.StoredSeat;
import java.util.List;
import java.util.stream.Stream;

/** Complaints to the host. */
public final class ReportSql {
    private static final int AT_A_TIME = 200;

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

    private ReportSql() {}

    /** A second report of the same thing replaces the first. */
    public static Change add(Report report) {
        return Change.update(
                "INSERT INTO reports VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (game, player, reporter, name) DO UPDATE SET note = excluded.note, made_at = excluded.made_at",
                report.game,
                report.player,
                report.reporter,
                report.name,
                report.note,
                report.madeAt);
    }

    public static List<Report> latestReports(Database database, int most) {
        return database.list(Report.class, "SELECT * FROM reports ORDER BY made_at DESC LIMIT ?", most);
    }

    public static List<Report> reportsBy(Database database, String player) {
        return database.list(
                Report.class,
                "SELECT * FROM reports WHERE reporter = ? ORDER BY made_at DESC LIMIT ?",
                player,
                AT_A_TIME);
    }

    /** Those by a seat and about it, from when it was a guest's. Its name may have changed since, so the others' are given. */
    public static Change removeGuestReports(StoredSeat seat, List<String> otherNames) {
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

    public static Change removeReportsBefore(long time) {
        return Change.update("DELETE FROM reports WHERE made_at < ?", time);
    }

    /** Those by a player and about them. */
    public static Change forget(String player) {
        return Change.update("DELETE FROM reports WHERE player = ? OR reporter = ?", player, player);
    }
}
