package battleship.rules.port;

import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.daily.DailyResult;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;

/** One game in progress, as a screen sees it: send a move, receive views. */
public interface Port {
    /** The seats of the people at this screen. */
    List<Seat> seatsHere();

    /** Plays a move and gives the mover's view. Whoever else is due to move may have done so already. */
    Verdict<View> send(Move move);

    View viewFor(Seat seat);

    View publicView();

    Verdict<Hint> hint(Seat seat);

    /** Puts out the opponents who have kept the game waiting too long. */
    default Verdict<View> claim() {
        return Verdict.refuse(Reason.NOT_NOW.because(Message.of("claim.offline")));
    }

    /** What a player should know that is not part of the game, such as who is connected. */
    default List<Message> notices() {
        return List.of();
    }

    /** The result of a daily hunt that counts, once it is over. */
    default Optional<DailyResult> dailyResult() {
        return Optional.empty();
    }

    /** A new game between the same players, with the next of them starting. */
    Verdict<Port> rematch();
}
