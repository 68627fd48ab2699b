package battleship.server.tournaments;

import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.players.PlayerSql;
import battleship.server.players.StoredPlayer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.mapper.Nested;

/** Tournaments, with their entrants and rounds. */
public final class TournamentSql {
    /** A tournament without its entrants. */
    public record Summary(
            String id,
            String organiser,
            long createdAt,
            @Nested Tournament.Format format,
            int revision,
            @Nested Tournament.Progress progress) {}

    /** A row of the table of rounds. */
    public record RoundRow(int entrant, @Nested Entrant.Round round) {}

    /** A row of the table of entrants. */
    public record EntrantRow(
            int number, Entrant.State state, @Nested Optional<StoredPlayer> player) {}

    private TournamentSql() {}

    /** It loses if the id is taken. */
    public static Change create(Tournament tournament) {
        Tournament.Format format = tournament.format();
        return Change.guard(
                "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 'open', ?, 0, NULL, NULL) ON CONFLICT DO NOTHING",
                tournament.id(),
                format.name(),
                tournament.organiser(),
                format.setup(),
                format.clockSeconds(),
                format.pauseSeconds(),
                format.rated(),
                tournament.createdAt(),
                tournament.progress().rounds());
    }

    /** Every other change goes with this one, which loses if the tournament is no longer as it was read. */
    public static Change advance(Tournament read, Tournament.Progress next) {
        return Change.guard(
                "UPDATE tournaments SET revision = revision + 1, state = ?, rounds = ?, round = ?, paused_at = ? WHERE id = ? AND revision = ?",
                next.state(),
                next.rounds(),
                next.round(),
                next.pausedAt(),
                read.id(),
                read.revision());
    }

    public static Change enter(String tournament, int number, String player) {
        return Change.update(
                "INSERT INTO entrants VALUES (?, ?, ?, 'playing') ON CONFLICT (tournament, number) DO UPDATE SET player = excluded.player, state = 'playing'",
                tournament,
                number,
                player);
    }

    public static Change setState(String tournament, Entrant entrant, Entrant.State state) {
        return Change.update(
                "UPDATE entrants SET state = ? WHERE tournament = ? AND number = ?",
                state,
                tournament,
                entrant.number());
    }

    public static Change setRound(String tournament, int entrant, Entrant.Round round) {
        return Change.update(
                "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (tournament, round, entrant) DO UPDATE SET result = excluded.result",
                tournament,
                round.number(),
                entrant,
                round.opponent(),
                round.game(),
                round.starts(),
                round.result());
    }

    /** It loses if there is none. Its games stay. */
    public static Change remove(String id) {
        return Change.all(List.of(
                Change.guard("DELETE FROM tournaments WHERE id = ?", id),
                Change.update("DELETE FROM entrants WHERE tournament = ?", id),
                Change.update("DELETE FROM rounds WHERE tournament = ?", id)));
    }

    public static Optional<Integer> revision(Database database, String id) {
        return database.first(Integer.class, "SELECT revision FROM tournaments WHERE id = ?", id);
    }

    /** It takes three queries, so it is read again if it changed between them. */
    public static Optional<Tournament> find(Database database, String id) {
        while (true) {
            Optional<Integer> before = revision(database, id);
            List<Entrant> entrants = entrants(database, id);
            Optional<Tournament> found = database.first(Summary.class, "SELECT * FROM tournaments WHERE id = ?", id)
                    .map(row -> new Tournament(
                            id, row.organiser, row.createdAt, row.format, row.revision, row.progress, entrants));
            if (found.map(Tournament::revision).equals(before)) {
                return found;
            }
        }
    }

    public static List<String> running(Database database) {
        return database.texts("SELECT id FROM tournaments WHERE state = 'running'");
    }

    public static List<String> openSince(Database database, long time) {
        return database.texts("SELECT id FROM tournaments WHERE state = 'open' AND created_at < ?", time);
    }

    /** Those that have ended since this was last done are taken to have ended now. */
    public static Change noteEndings(long now) {
        return Change.update("UPDATE tournaments SET ended_at = ? WHERE state = 'over' AND ended_at IS NULL", now);
    }

    public static List<String> endedBefore(Database database, long time) {
        return database.texts("SELECT id FROM tournaments WHERE state = 'over' AND ended_at < ?", time);
    }

    /** The newest. */
    public static List<Summary> latest(Database database, int most) {
        return database.list(Summary.class, "SELECT * FROM tournaments ORDER BY created_at DESC LIMIT ?", most);
    }

    /** The same of those that a player has made or entered. */
    public static List<Summary> latestOf(Database database, String player, int most) {
        return database.list(
                Summary.class,
                "SELECT * FROM tournaments WHERE id IN (SELECT id FROM tournaments WHERE organiser = ? UNION SELECT tournament FROM entrants WHERE player = ?) ORDER BY created_at DESC LIMIT ?",
                player,
                player,
                most);
    }

    /** A round's games that both entrants have come to, and that have not ended. */
    public static List<String> gamesUnderWay(Database database, String tournament, int round) {
        return database.texts(
                "SELECT game FROM rounds JOIN games ON games.id = game WHERE rounds.tournament = ? AND round = ? AND starts = 1 AND phase <> 'over' AND (SELECT COUNT(*) FROM arrivals WHERE arrivals.game = rounds.game) = 2",
                tournament,
                round);
    }

    /** For a change to a player that their standings show. */
    public static Change touchThoseOf(String player) {
        return Change.update(
                "UPDATE tournaments SET revision = revision + 1 WHERE id IN (SELECT tournament FROM entrants WHERE player = ?)",
                player);
    }

    /** A banned player is withdrawn, and what nobody else could start ends. */
    public static Change ban(String player) {
        return Change.update(
                        "UPDATE tournaments SET state = 'over', rounds = 0, revision = revision + 1 WHERE state = 'open' AND organiser = ?",
                        player)
                .and(Change.update(
                        "UPDATE entrants SET state = 'withdrawn' WHERE player = ? AND state = 'playing' AND tournament IN (SELECT id FROM tournaments WHERE state <> 'over')",
                        player))
                .and(touchThoseOf(player));
    }

    public static Change forget(Database database, String player) {
        // By their ids, since the entrants may be cleared first.
        return Change.all(database.texts("SELECT tournament FROM entrants WHERE player = ?", player).stream()
                        .map(id -> Change.update("UPDATE tournaments SET revision = revision + 1 WHERE id = ?", id))
                        .toList())
                .and(Change.update("UPDATE entrants SET player = '', state = 'withdrawn' WHERE player = ?", player))
                .and(Change.update(
                        "UPDATE tournaments SET organiser = '', revision = revision + 1, state = CASE state WHEN 'open' THEN 'over' ELSE state END, rounds = CASE state WHEN 'open' THEN 0 ELSE rounds END WHERE organiser = ?",
                        player));
    }

    private static List<Entrant> entrants(Database database, String id) {
        Map<Integer, List<Entrant.Round>> rounds = new HashMap<>();
        database.list(RoundRow.class, "SELECT *, round AS number FROM rounds WHERE tournament = ? ORDER BY round", id)
                .forEach(row -> rounds.computeIfAbsent(row.entrant, first -> new ArrayList<>())
                        .add(row.round));
        return database
                .list(
                        EntrantRow.class,
                        "SELECT number, state, " + PlayerSql.COLUMNS
                                + " FROM entrants LEFT JOIN players ON players.id = player WHERE tournament = ? ORDER BY number",
                        id)
                .stream()
                .map(row -> new Entrant(row.number, row.player, row.state, rounds.getOrDefault(row.number, List.of())))
                .toList();
    }
}
