package battleship.server.lobby;

import static battleship.table.Requests.MADE;
import static battleship.table.Requests.making;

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

/** Requests to take a seat or give one up before the game has begun. */
public final class Seating {
    private Seating() {}

    public static Table.Request join(Optional<String> name) {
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
    public static Table.Request leaveTheQueue() {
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
}
