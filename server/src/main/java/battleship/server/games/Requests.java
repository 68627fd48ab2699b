package battleship.server.games;

import static java.util.stream.Collectors.joining;

import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.table.Lineup;
import battleship.table.Table;
import java.util.Optional;
import java.util.Set;

/** What a player's requests mean. Each is safe to send again: a move that has been made is not made twice. */
public final class Requests {
    private static final Verdict<Optional<Move>> MADE = Verdict.accept(Optional.empty());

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

    static Table.Request join(Optional<String> name) {
        return hosted -> hosted.phase() == Phase.WAITING
                ? making(joining(hosted.setup(), hosted.setup().openSeats().get(0), name))
                : Verdict.refuse(noOpenSeat());
    }

    static Table.Request joinRematch(Seat seat, Optional<String> name) {
        return hosted -> {
            if (!hosted.setup().openSeats().contains(seat)) {
                return MADE;
            }
            return hosted.phase() == Phase.OVER
                    ? Verdict.refuse(Reason.NOT_NOW.because(Message.of("rematch.cancelled")))
                    : making(joining(hosted.setup(), seat, name));
        };
    }

    /** Takes out whoever is still waiting to be paired. */
    static Table.Request leaveTheQueue() {
        return hosted -> hosted.phase() == Phase.WAITING
                ? making(new Move.Resign(hosted.game().publicView().playing().get(0), Exit.ABANDONED))
                : MADE;
    }

    static Refusal noOpenSeat() {
        return Reason.NOT_NOW.because(Message.of("move.no-open-seat"));
    }

    static Move joining(Setup setup, Seat seat, Optional<String> name) {
        return new Move.Join(seat, Lineup.nameAtTheTable(name.orElse(setup.name(seat)), setup.players()));
    }

    private static Verdict<Optional<Move>> making(Move move) {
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
