package battleship.table;

import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.words.Message;
import java.util.Optional;
import java.util.Set;

/** What a player's requests mean. Each is safe to send again: a move that has been made is not made twice. */
public final class Requests {
    public static final Verdict<Optional<Move>> MADE = Verdict.accept(Optional.empty());

    private Requests() {}

    public static Table.Request place(Move.Place place) {
        return hosted -> {
            Optional<Fleet> placed = hosted.game().viewFor(place.seat()).ownFleet();
            boolean isRepeat = placed.isPresent()
                    && hosted.setup()
                            .dock(place.seat())
                            .placeAll(place.fleet().ships())
                            .value()
                            .map(dock -> Set.copyOf(dock.placed().ships()))
                            .equals(placed.map(fleet -> Set.copyOf(fleet.ships())));
            return isRepeat ? MADE : making(place);
        };
    }

    /** The version is the one that the shot was aimed from. */
    public static Table.Request fire(int version, Move.Fire fire) {
        return hosted -> {
            if (version == hosted.version()) {
                return making(fire);
            }
            return version >= 0
                            && version < hosted.version()
                            && isSame(hosted.moves().get(version), fire)
                    ? MADE
                    : Verdict.refuse(Reason.NOT_NOW.because(Message.of("move.stale")));
        };
    }

    public static Table.Request resign(Seat seat) {
        return hosted -> hosted.moves().contains(Move.Resign.by(seat)) ? MADE : making(Move.Resign.by(seat));
    }

    public static Verdict<Optional<Move>> making(Move move) {
        return Verdict.accept(Optional.of(move));
    }

    private static boolean isSame(Move earlier, Move.Fire again) {
        return earlier.match(
                join -> false,
                place -> false,
                made -> made.seat() == again.seat()
                        && made.cells().equals(again.cells())
                        && (made.target().isEmpty()
                                || again.target().isEmpty()
                                || made.target().equals(again.target())),
                resign -> false);
    }
}
