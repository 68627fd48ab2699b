package battleship.server.ratings;

import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.players.PlayerSql;
import battleship.server.players.StoredPlayer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.mapper.Nested;

/** Ratings, and each player's record against each opponent. */
public final class RatingSql {

    /** A line of a leaderboard. */
    public record Leader(
            @Nested StoredPlayer player, @Nested Rating rating) {}

    /** A player's record against a level, or against another player, who has a name. */
    public record HeadToHead(String opponent, Optional<String> name, int wins, int losses, int draws) {}

    private RatingSql() {}

    /** By preset. */
    public static Map<String, Rating> of(Database database, String player) {
        return database.map(
                String.class,
                Rating.class,
                "SELECT preset, rating, deviation, volatility, games FROM ratings WHERE player = ? ORDER BY preset",
                player);
    }

    public static Rating of(Database database, String player, String preset) {
        return of(database, player).getOrDefault(preset, Rating.NEW);
    }

    /** It loses unless the stored rating has one game fewer. */
    public static Change set(String player, String preset, Rating rating) {
        return Change.guard(
                "INSERT INTO ratings VALUES (?, ?, COALESCE((SELECT bot FROM players WHERE id = ?), 0), ?, ?, ?, ?) ON CONFLICT (player, preset) DO UPDATE SET rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility, games = excluded.games WHERE ratings.games = excluded.games - 1",
                player,
                preset,
                player,
                rating.rating(),
                rating.deviation(),
                rating.volatility(),
                rating.games());
    }

    public static List<Leader> best(Database database, String preset, boolean bots, int most) {
        return database.list(
                Leader.class,
                "SELECT " + PlayerSql.COLUMNS
                        + ", rating, deviation, volatility, games FROM ratings JOIN players ON players.id = player WHERE preset = ? AND ratings.bot = ? AND deviation <= "
                        + Rating.CERTAIN + " AND banned = 0 ORDER BY rating DESC LIMIT ?",
                preset,
                bots,
                most);
    }

    public static Change addToHeadToHead(String player, String opponent, StoredOutcome outcome) {
        return Change.update(
                "INSERT INTO head_to_head VALUES (?, ?, ?, ?, ?) ON CONFLICT (player, opponent) DO UPDATE SET wins = head_to_head.wins + excluded.wins, losses = head_to_head.losses + excluded.losses, draws = head_to_head.draws + excluded.draws",
                player,
                opponent,
                outcome == StoredOutcome.WIN,
                outcome == StoredOutcome.LOSS,
                outcome == StoredOutcome.DRAW);
    }

    /** Against those whom they have played most. */
    public static List<HeadToHead> headToHead(Database database, String player, int most) {
        return database.list(
                HeadToHead.class,
                "SELECT opponent, name, wins, losses, draws FROM (SELECT * FROM head_to_head WHERE player = ? ORDER BY wins + losses + draws DESC, opponent LIMIT ?) AS most LEFT JOIN players ON id = opponent ORDER BY wins + losses + draws DESC, opponent",
                player,
                most);
    }

    public static Change forget(String player) {
        return Change.update("DELETE FROM ratings WHERE player = ?", player)
                .and(Change.update("DELETE FROM head_to_head WHERE player = ? OR opponent = ?", player, player));
    }
}
