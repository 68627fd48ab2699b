package battleship.table;

import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.Sent;
import battleship.rules.words.Message;
import java.util.Optional;

/** What a player's requests mean. Each is safe to send again: a move that has been made is not made twice. */
public final class Requests {
    public static final Verdict<Optional<Move>> MADE = Verdict.accept(Optional.empty());

    private Requests() {}

    public static Table.Request of(Sent sent) {
        Move move = sent.move();
        return hosted -> {
            if (move.isTurn() && sent.version() == hosted.version()) {
                return making(move);
            }
            if (sent.eventIn(hosted.game().viewFor(move.seat())).isPresent()) {
                return MADE;
            }
            return move.isTurn() ? Verdict.refuse(Reason.NOT_NOW.because(Message.of("move.stale"))) : making(move);
        };
    }

    public static Table.Request resign(Seat seat) {
        return of(new Sent(0, Move.Resign.by(seat)));
    }

    public static Verdict<Optional<Move>> making(Move move) {
        return Verdict.accept(Optional.of(move));
    }
}
