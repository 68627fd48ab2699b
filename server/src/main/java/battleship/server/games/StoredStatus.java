package battleship.server.games;

import battleship.rules.game.Phase;
import battleship.table.HostedGame;
import battleship.table.Time;
import java.util.Optional;

/**
 * What games are searched by.
 *
 * @param phase how far the game has come
 * @param dueAt when a server must look at it if no player has moved: for a clock or a computer's turn
 */
public record StoredStatus(Phase phase, Optional<Long> dueAt) {

    /** What follows from a move is left to the server that played it for this long. */
    private static final long HEAD_START_MILLIS = 2000;

    /**
     * A clock that is waiting for someone is looked at too, in case another server has seen them come. So is a game
     * that has ended, until its result has been counted.
     */
    public static StoredStatus of(HostedGame game, Time time) {
        return new StoredStatus(
                game.phase(),
                game.agentDue().isPresent() || game.phase() == Phase.OVER
                        ? Optional.of(game.since() + HEAD_START_MILLIS)
                        : game.deadline(time).or(() -> game.allowance().map(wait -> game.movedAt() + wait.toMillis())));
    }
}
