package battleship.server.games;

import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.ratings.Rating;
import battleship.server.ratings.RatingSql;
import battleship.server.ratings.StoredOutcome;
import battleship.table.HostedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Counts a finished game for its players: its outcome, their ratings and their records, all at once and only once. */
record ResultCounter(Database database) {

    /** Says whether there was anything to count. A seat that is adopted later is counted then. */
    boolean count(String id, HostedGame game) {
        while (true) {
            List<StoredSeat> seats = SeatSql.in(database, id);
            if (seats.stream().allMatch(seat -> seat.outcome().isPresent())) {
                return false;
            }
            if (database.apply(id, counting(seats, game.game().publicView()))) {
                return true;
            }
        }
    }

    private Change counting(List<StoredSeat> seats, View end) {
        Setup setup = end.setup();
        boolean isDuel = setup.seats().size() == 2
                && setup.seats().stream().allMatch(seat -> end.tally(seat).shots() > 0);
        boolean isRated = isDuel
                && seats.size() == 2
                && seats.stream().allMatch(seat -> seat.rating().isPresent());
        String preset = setup.rules().name();
        List<Rating> before = isRated
                ? seats.stream()
                        .map(seat -> RatingSql.of(database, seat.player(), preset))
                        .toList()
                : List.of();
        List<Change> changes = new ArrayList<>();
        for (StoredSeat seat : seats) {
            StoredOutcome outcome = StoredOutcome.of(end, seat.seat());
            int other = 1 - seat.seat().index();
            Optional<Double> ratingChange = Optional.empty();
            if (isRated) {
                Rating own = before.get(seat.seat().index());
                Rating next = own.after(List.of(new Rating.Score(before.get(other), outcome.score())));
                changes.add(RatingSql.set(seat.player(), preset, next));
                ratingChange = Optional.of(next.rating() - own.rating());
            }
            if (seat.outcome().isEmpty()) {
                changes.add(SeatSql.count(seat, outcome, ratingChange));
            }
            if (isDuel && seats.size() == 2) {
                changes.add(RatingSql.addToHeadToHead(
                        seat.player(), seats.get(other).player(), outcome));
            } else if (isDuel && !setup.players().get(other).isHuman()) {
                changes.add(RatingSql.addToHeadToHead(
                        seat.player(), setup.players().get(other).kind(), outcome));
            }
        }
        return Change.all(changes);
    }
}
