package battleship.server.games;

import battleship.rules.game.Phase;
import battleship.table.HostedGame;

/** What has become of a game's rematch. It only ever moves down this list. */
public enum RematchState {
    NONE,
    OFFERED,
    PLAYING,
    OVER,
    /** It ended before everyone had joined. */
    CANCELLED;

    public static RematchState of(HostedGame rematch) {
        return rematch.phase() == Phase.OVER && !rematch.setup().openSeats().isEmpty()
                ? CANCELLED
                : of(rematch.phase());
    }

    /** A phase alone cannot tell a cancelled rematch from a finished one. */
    public static RematchState of(Phase phase) {
        return switch (phase) {
            case WAITING -> OFFERED;
            case PLACING, BATTLE -> PLAYING;
            case OVER -> OVER;
        };
    }

    public boolean isFinal() {
        return this == OVER || this == CANCELLED;
    }
}
