package battleship.server.tournaments;

import battleship.formats.json.Json;
import battleship.server.database.Change;
import battleship.server.database.Columns;
import battleship.server.database.Database;
import battleship.server.players.PlayerSql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tournaments, with their entrants and rounds. */
public final class TournamentSql {

    private TournamentSql() {}

    /** It loses if the id is taken. */
    public static Change create(StoredTournament tournament) {
        StoredTournament.Format format = tournament.format();
        return Change.guard(
                "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 'open', ?, 0, NULL, NULL) ON CONFLICT DO NOTHING",
                tournament.id(),
                format.name(),
                tournament.organiser(),
                format.setup(),
                format.clockSeconds(),
                format.pauseSeconds(),
                Columns.flag(format.rated()),
                tournament.createdAt(),
                tournament.progress().rounds());
    }

    /** Every other change goes with this one, which loses if the tournament is no longer as it was read. */
    public static Change advance(StoredTournament read, StoredTournament.Progress next) {
        return Change.guard(
                "UPDATE tournaments SET revision = revision + 1, state = ?, rounds = ?, round = ?, paused_at = ? WHERE id = ? AND revision = ?",
                Json.word(next.state()),
                next.rounds(),
                next.round(),
                next.pausedAt().orElse(null),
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
                Json.word(state),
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
                Columns.flag(round.starts()),
                Json.word(round.result()));
    }

    /** It loses if there is none. Its games stay. */
    public static Change remove(String id) {
        return Change.all(List.of(
                Change.guard("DELETE FROM tournaments WHERE id = ?", id),
                Change.update("DELETE FROM entrants WHERE tournament = ?", id),
                Change.update("DELETE FROM rounds WHERE tournament = ?", id)));
    }

    public static Optional<Integer> revision(Database database, String id) {
        return database.first("SELECT revision FROM tournaments WHERE id = ?", row -> row.getInt(1), id);
    }

    /** It takes three queries, so it is read again if it changed between them. */
    public static Optional<StoredTournament> find(Database database, String id) {
        while (true) {
            Optional<Integer> before = revision(database, id);
            List<Entrant> entrants = entrants(database, id);
            Optional<StoredTournament> found =
                    database.first("SELECT * FROM tournaments WHERE id = ?", row -> read(row, entrants), id);
            if (found.map(StoredTournament::revision).equals(before)) {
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

    /** The newest, without their entrants. */
    public static List<StoredTournament> latest(Database database, int most) {
        return database.query(
                "SELECT * FROM tournaments ORDER BY created_at DESC LIMIT ?", row -> read(row, List.of()), most);
    }

    /** The same of those that a player has made or entered. */
    public static List<StoredTournament> latestOf(Database database, String player, int most) {
        return database.query(
                "SELECT * FROM tournaments WHERE id IN (SELECT id FROM tournaments WHERE organiser = ? UNION SELECT tournament FROM entrants WHERE player = ?) ORDER BY created_at DESC LIMIT ?",
                row -> read(row, List.of()),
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

    private static List<Entrant> entrants(Database database, String id) {
        Map<Integer, List<Entrant.Round>> rounds = new HashMap<>();
        database.query(
                        "SELECT * FROM rounds WHERE tournament = ? ORDER BY round",
                        row -> Map.entry(
                                row.getInt("entrant"),
                                new Entrant.Round(
                                        row.getInt("round"),
                                        row.getInt("opponent"),
                                        row.getString("game"),
                                        Columns.flag(row, "starts"),
                                        Columns.word(row, "result", Entrant.Result.class))),
                        id)
                .forEach(round -> rounds.computeIfAbsent(round.getKey(), first -> new ArrayList<>())
                        .add(round.getValue()));
        return database.query(
                "SELECT number, state, " + PlayerSql.COLUMNS
                        + " FROM entrants LEFT JOIN players ON players.id = player WHERE tournament = ? ORDER BY number",
                row -> new Entrant(
                        row.getInt("number"),
                        Columns.unlessNull(row, "id", PlayerSql::read),
                        Columns.word(row, "state", Entrant.State.class),
                        rounds.getOrDefault(row.getInt("number"), List.of())),
                id);
    }

    private static StoredTournament read(ResultSet row, List<Entrant> entrants) throws SQLException {
        return new StoredTournament(
                row.getString("id"),
                row.getString("organiser"),
                row.getLong("created_at"),
                new StoredTournament.Format(
                        row.getString("name"),
                        row.getString("setup"),
                        row.getInt("clock_seconds"),
                        row.getInt("pause_seconds"),
                        Columns.flag(row, "rated")),
                row.getInt("revision"),
                new StoredTournament.Progress(
                        Columns.word(row, "state", StoredTournament.State.class),
                        row.getInt("rounds"),
                        row.getInt("round"),
                        Columns.unlessNull(row, "paused_at", paused -> paused.getLong("paused_at"))),
                entrants);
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
}
