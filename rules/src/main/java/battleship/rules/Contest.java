package battleship.rules;

import java.util.List;
import java.util.Optional;

/** Who owns the fleets, and so how many can play. */
public enum Contest {
    /** Each player has a fleet, and the last one afloat wins. */
    BATTLE(2, 8) {
        @Override
        public List<Seat> owners(List<Seat> players) {
            return players;
        }

        @Override
        public Optional<Seat> hider() {
            return Optional.empty();
        }
    },
    /** Players take turns at one hidden fleet, and the most hits win. */
    RACE(2, 8),
    /** One player hunts one hidden fleet. */
    SOLO(1, 1);

    private final int fewestPlayers;
    private final int mostPlayers;

    Contest(int fewestPlayers, int mostPlayers) {
        this.fewestPlayers = fewestPlayers;
        this.mostPlayers = mostPlayers;
    }

    /** The seats that have a fleet. */
    public List<Seat> owners(List<Seat> players) {
        return List.of(Seat.NOBODY);
    }

    /** The seat of the one hidden fleet that everyone fires at, where there is one. */
    public Optional<Seat> hider() {
        return Optional.of(Seat.NOBODY);
    }

    public int fewestPlayers() {
        return fewestPlayers;
    }

    public int mostPlayers() {
        return mostPlayers;
    }
}
