package battleship.server.games;

import java.util.List;

/**
 * What a view holds beside the game, and changes without a move.
 *
 * @param revision it rises with each such change
 * @param connected the seats, a bit each
 * @param rematch what has become of it
 * @param seats those that are players'
 */
record Details(int revision, int connected, RematchState rematch, List<StoredSeat> seats) {
    static Details of(List<StoredSeat> seats) {
        return new Details(0, 0, RematchState.NONE, seats);
    }

    Details revised() {
        return withSeats(seats);
    }

    Details withConnected(int now) {
        return new Details(revision + 1, now, rematch, seats);
    }

    Details withRematch(RematchState state) {
        return new Details(revision + 1, connected, state, seats);
    }

    Details withSeats(List<StoredSeat> now) {
        return new Details(revision + 1, connected, rematch, now);
    }
}
