package battleship.rules;

import java.util.List;
import java.util.Optional;

/** A place at the table. */
public enum Seat {
    FIRST(0),
    SECOND(1),
    THIRD(2),
    FOURTH(3),
    FIFTH(4),
    SIXTH(5),
    SEVENTH(6),
    EIGHTH(7),
    /** The owner of the hidden fleet of a race or a solo game, who never fires. */
    NOBODY(8) {
        @Override
        public Optional<Seat> player() {
            return Optional.empty();
        }
    };

    private final int index;

    Seat(int index) {
        this.index = index;
    }

    /** The seats of a game for so many players. */
    public static List<Seat> forPlayers(int players) {
        return List.of(values()).subList(0, players);
    }

    /** This seat, where it is a player's. */
    public Optional<Seat> player() {
        return Optional.of(this);
    }

    /** The seat's number as files and programs count, from 0. */
    public int index() {
        return index;
    }

    /** The seat's number as players count, from 1. */
    public int number() {
        return index + 1;
    }
}
