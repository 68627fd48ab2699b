package battleship.server.games;

import battleship.rules.Seat;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.ratings.Rating;
import battleship.server.ratings.StoredOutcome;
import java.util.List;
import java.util.Optional;

/** Which seats are whose. */
public final class SeatSql {

    private SeatSql() {}

    /** It loses if the seat is someone's, or the player has another in that game. */
    public static Change give(StoredGame game, Seat seat, String player, Optional<Rating> rating) {
        return Change.guard(
                "INSERT INTO seats (game, seat, player, created_at, rating, deviation) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                game.id(),
                seat,
                player,
                game.createdAt(),
                rating.map(Rating::rating),
                rating.map(Rating::deviation));
    }

    public static List<StoredSeat> in(Database database, String game) {
        return database.list(StoredSeat.class, "SELECT * FROM seats WHERE game = ? ORDER BY seat", game);
    }

    public static Optional<Seat> of(Database database, String player, String game) {
        return database.first(Seat.class, "SELECT seat FROM seats WHERE game = ? AND player = ?", game, player);
    }

    /** A place in a player's games, which run from the newest back. */
    public record Bookmark(long createdAt, String game) {
        public static final Bookmark START = new Bookmark(Long.MAX_VALUE, "");

        public static Bookmark at(StoredSeat seat) {
            return new Bookmark(seat.createdAt(), seat.game());
        }
    }

    /** A player's seats that follow a bookmark. */
    public static List<StoredSeat> after(Database database, Bookmark bookmark, String player, int most) {
        return database.list(
                StoredSeat.class,
                "SELECT * FROM seats WHERE player = ? AND (created_at, game) < (?, ?) ORDER BY created_at DESC, game DESC LIMIT ?",
                player,
                bookmark.createdAt,
                bookmark.game,
                most);
    }

    /** The games of a player's whose results have not been counted. */
    public static List<StoredSeat> uncounted(Database database, String player) {
        return database.list(StoredSeat.class, "SELECT * FROM seats WHERE player = ? AND outcome IS NULL", player);
    }

    public static Change noteWithdrawal(String game, Seat seat, String how) {
        return Change.update("UPDATE seats SET withdrawal = ? WHERE game = ? AND seat = ?", how, game, seat);
    }

    /** It loses if the seat's result has been counted. */
    public static Change count(StoredSeat seat, StoredOutcome outcome, Optional<Double> ratingChange) {
        return Change.guard(
                "UPDATE seats SET outcome = ?, rating_change = ? WHERE game = ? AND seat = ? AND player = ? AND outcome IS NULL",
                outcome,
                ratingChange,
                seat.game(),
                seat.seat(),
                seat.player());
    }

    public static Change review(StoredSeat seat, StoredSeat.Reviewed review) {
        return Change.update(
                "UPDATE seats SET shots = ?, hits = ?, expected = ?, on_offer = ? WHERE game = ? AND seat = ?",
                review.shots(),
                review.hits(),
                review.expected(),
                review.onOffer(),
                seat.game(),
                seat.seat());
    }

    /** The seat becomes nobody's, and what was typed from it is gone. */
    public static Change release(StoredSeat seat) {
        return Change.update("DELETE FROM seats WHERE game = ? AND seat = ?", seat.game(), seat.seat())
                .and(Change.update(
                        "UPDATE chat SET words = '' WHERE game = ? AND seat = ? AND typed = 1",
                        seat.game(),
                        seat.seat()));
    }
}
