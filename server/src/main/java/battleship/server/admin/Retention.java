package battleship.server.admin;

import battleship.server.database.Database;
import battleship.server.edits.EditReader;
import battleship.server.edits.EditSql;
import battleship.server.edits.Edits;
import battleship.server.reports.ReportSql;
import battleship.server.tournaments.TournamentSql;
import battleship.server.work.Uptime;
import java.time.Duration;
import java.util.List;
import java.util.function.LongFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Removes whatever has had its time. */
public record Retention(Database database, Edits edits, EditReader editReader, Uptime time) {

    private static final Logger LOG = LoggerFactory.getLogger(Retention.class);

    private static final Duration KEEP_REPORTS = Duration.ofDays(90);

    /** Removes the games that have been left unfinished for so long, and whatever else has had its time. */
    public void removeWhatIsOld(Duration idle) {
        remove(since -> AdminSql.idleSince(database, since), time.ago(idle), "unfinished");
        removeTournaments(TournamentSql.openSince(database, time.ago(idle)));
        database.apply(ReportSql.removeReportsBefore(time.ago(KEEP_REPORTS))
                .and(EditSql.removeEditsBefore(database, time.ago(Duration.ofDays(7)))));
    }

    /** The host may set the retention at any time. */
    public void applyRetention() {
        database.apply(TournamentSql.noteEndings(time.now()));
        int days = AdminSql.retentionDays(database);
        if (days > 0) {
            long before = time.now() - Duration.ofDays(days).toMillis();
            removeTournaments(TournamentSql.endedBefore(database, before));
            remove(since -> AdminSql.finishedBefore(database, since), before, "finished");
        }
    }

    private void remove(LongFunction<List<String>> finding, long before, String kind) {
        int removed = 0;
        for (List<String> games = finding.apply(before); !games.isEmpty(); games = finding.apply(before)) {
            removed += edits.remove(games, before) ? games.size() : 0;
            editReader.takeInEdits();
        }
        if (removed > 0) {
            LOG.info("Removed {} {} games that had had their time", removed, kind);
        }
    }

    private void removeTournaments(List<String> ids) {
        ids.forEach(id -> database.apply(TournamentSql.remove(id)));
    }
}
