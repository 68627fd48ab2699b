package battleship.table;

import battleship.rules.Seat;
import battleship.rules.game.Move;
import java.util.List;
import java.util.Map;

/** Where a game's moves are kept: a file, a database, or nowhere. Only one that several hosts share has any to tell. */
public interface Journal {
    Journal NONE = (move, after) -> true;

    /**
     * A move that was kept.
     *
     * @param move the move
     * @param time when it was made
     */
    record Entry(Move move, long time) {}

    /** Keeps a move under the version of the game that it led to. False if another host has taken that version. */
    boolean append(Move move, HostedGame after);

    /** Keeps the time at which a person came to a game whose clock was waiting for them. */
    default void arrived(Seat seat, long time) {}

    default List<Entry> entriesAfter(int version) {
        return List.of();
    }

    default Map<Seat, Long> arrivals() {
        return Map.of();
    }
}
