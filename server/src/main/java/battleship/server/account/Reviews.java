package battleship.server.account;

import battleship.requests.SolverAnswers;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.games.SeatSql;
import battleship.server.games.StoredSeat;
import battleship.server.ratings.StoredOutcome;
import battleship.server.work.Chores;
import battleship.server.work.FairShare;
import battleship.solver.review.Review;
import battleship.table.HostedGame;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** Reviews a player's games once they look at their page. One game is reviewed at a time, so play is not held up. */
public final class Reviews {
    /** How many of a player's latest games are reviewed. */
    static final int LATEST = 100;

    private static final int MOST_PLAYERS_WAITING = 200;

    private final Database database;
    private final Rooms rooms;
    private final FairShare solver;
    private final Chores chores;
    private final Set<String> waiting = new LinkedHashSet<>();
    private boolean working;

    public Reviews(Database database, Rooms rooms, FairShare solver, Chores chores) {
        this.database = database;
        this.rooms = rooms;
        this.solver = solver;
        this.chores = chores;
    }

    static boolean isDue(StoredSeat seat) {
        return seat.outcome()
                        .filter(outcome -> outcome != StoredOutcome.CANCELLED)
                        .isPresent()
                && seat.reviewed().isEmpty();
    }

    synchronized void ask(String player) {
        if (waiting.size() < MOST_PLAYERS_WAITING) {
            waiting.add(player);
        }
        if (!working) {
            working = true;
            chores.think(this::work);
        }
    }

    /** Players take turns, a game each. */
    private void work() {
        try {
            for (Optional<String> player = next(); player.isPresent(); player = next()) {
                SeatSql.after(database, SeatSql.Bookmark.START, player.get(), LATEST).stream()
                        .filter(Reviews::isDue)
                        .findFirst()
                        .ifPresent(seat -> rooms.peek(seat.game()).ifPresent(room -> {
                            review(room);
                            ask(seat.player());
                        }));
            }
        } catch (RuntimeException | Error failure) {
            synchronized (this) {
                working = false;
            }
            throw failure;
        }
    }

    private synchronized Optional<String> next() {
        Optional<String> player = waiting.stream().findFirst();
        player.ifPresent(waiting::remove);
        working = player.isPresent();
        return player;
    }

    /** A game that is too long to review counts as one with no shots. */
    private void review(Room room) {
        HostedGame game = room.game();
        Review review = game.game().publicView().shots().size() > Review.MOST_SHOTS_COUNTED
                ? Review.EMPTY
                : solver.run(() -> SolverAnswers.reviewOf(game.everyStage()));
        database.apply(Change.all(SeatSql.in(database, room.id()).stream()
                .map(seat -> {
                    Review.Card card = review.card(seat.seat());
                    return SeatSql.review(
                            seat,
                            new StoredSeat.Reviewed(
                                    card.grades().size(), (int) card.hits(), card.expected(), card.onOffer()));
                })
                .toList()));
    }
}
