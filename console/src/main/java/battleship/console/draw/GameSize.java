package battleship.console.draw;

import battleship.rules.Contest;
import battleship.rules.Seat;
import battleship.rules.game.Setup;
import java.util.Arrays;

/** A third fleet brings a choice of target, and with it a short way to name one. */
enum GameSize {
    DUEL(2) {
        @Override
        String handle(Seat player) {
            return "";
        }
    },
    PARTY(Contest.BATTLE.mostPlayers()) {
        @Override
        String handle(Seat player) {
            return "@" + player.number() + " ";
        }
    };

    private final int mostFleets;

    GameSize(int mostFleets) {
        this.mostFleets = mostFleets;
    }

    /** The smallest that has room for the fleets. */
    static GameSize of(Setup setup) {
        return Arrays.stream(values())
                .filter(size -> size.mostFleets >= setup.owners().size())
                .findFirst()
                .orElseThrow();
    }

    /** What stands before a player's name above their board. */
    abstract String handle(Seat player);
}
