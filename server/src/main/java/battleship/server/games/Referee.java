package battleship.server.games;

import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.text.Text;
import battleship.server.store.StoredGame;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Takes the players' moves, and puts out those who keep a game waiting. */
public final class Referee {
    private static final Duration PATIENCE_WITH_STRANGERS = Duration.ofMinutes(5);

    private final Rooms rooms;
    private final Computers computers;
    private final Duration patience;

    public Referee(Rooms rooms, Computers computers, Duration patience) {
        this.rooms = rooms;
        this.computers = computers;
        this.patience = patience;
    }

    /** The same fleet again changes nothing. */
    public Scene place(Room room, Move.Place place) {
        return play(room, match -> {
            Optional<Fleet> placed = match.game().viewFor(place.seat()).ownFleet();
            boolean isRepeat = placed.isPresent()
                    && match.setup()
                            .dock(place.seat())
                            .placeAll(place.fleet().ships())
                            .value()
                            .map(dock -> Set.copyOf(dock.placed().ships()))
                            .equals(placed.map(fleet -> Set.copyOf(fleet.ships())));
            return isRepeat ? Optional.empty() : Optional.of(place);
        });
    }

    /** The same shot from the same version again changes nothing. */
    public Scene fire(Room room, int version, Move.Fire fire) {
        return play(room, match -> {
            if (version == match.version()) {
                return Optional.of(fire);
            }
            if (version >= 0
                    && version < match.version()
                    && match.moves().get(version) instanceof Move.Fire made
                    && isSame(made, fire)) {
                return Optional.empty();
            }
            throw new Problem(
                    409,
                    "The game is at version " + match.version() + ", not " + version + ". Look again before you fire.");
        });
    }

    public Scene resign(Room room, Seat seat) {
        return play(
                room,
                match -> match.moves().contains(Move.Resign.by(seat))
                        ? Optional.empty()
                        : Optional.of(Move.Resign.by(seat)));
    }

    public Scene claim(Room room, Seat claimant) {
        return play(room, match -> {
            List<Seat> awaited = match.awaited();
            if (awaited.isEmpty()
                    || awaited.contains(claimant)
                    || !match.game().publicView().playing().contains(claimant)) {
                throw new Problem(
                        409,
                        "You can claim a game only while you are in it and it is waiting for another person to move.");
            }
            boolean strangers = match.stored().access() != StoredGame.Access.LINK
                    && PATIENCE_WITH_STRANGERS.compareTo(patience) < 0;
            Duration left = (strangers ? PATIENCE_WITH_STRANGERS : patience)
                    .minusMillis(System.currentTimeMillis() - match.since());
            if (match.stored().clockSeconds() > 0) {
                throw new Problem(409, "This game has a clock, which will end the wait.");
            }
            if (!left.isNegative()) {
                throw new Problem(
                        409,
                        "You can claim the game if there is still no move in "
                                + (left.toMinutes() < 120
                                        ? Text.count(left.toMinutes() + 1, "minute")
                                        : Text.count(left.toHours() + 1, "hour"))
                                + ".");
            }
            return Optional.of(new Move.Resign(awaited.get(0), Exit.ABANDONED));
        });
    }

    /** Does whatever is due and is no person's move. */
    void attend(Room room) {
        while (isOverdue(room.match())) {
            rooms.append(
                    room,
                    match -> isOverdue(match)
                            ? Optional.of(Match.Entry.of(
                                    new Move.Resign(match.awaited().get(0), Exit.TIMED_OUT)))
                            : Optional.empty());
        }
        computers.wake(room);
    }

    private Scene play(Room room, Function<Match, Optional<Move>> decision) {
        if (isOverdue(room.match())) {
            attend(room);
        }
        Scene scene = rooms.append(room, match -> decision.apply(match).map(Match.Entry::of));
        computers.wake(room);
        return scene;
    }

    private static boolean isOverdue(Match match) {
        return match.deadline().orElse(Long.MAX_VALUE) <= System.currentTimeMillis();
    }

    private static boolean isSame(Move.Fire made, Move.Fire again) {
        return made.seat() == again.seat()
                && made.cells().equals(again.cells())
                && (made.target().isEmpty()
                        || again.target().isEmpty()
                        || made.target().equals(again.target()));
    }
}
