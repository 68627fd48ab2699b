package battleship.console.draw;

import battleship.rules.Contest;
import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import java.util.Arrays;

/** A third fleet brings a choice of target, and with it a short way to name one. */
enum GameSize {
    DUEL(2) {
        @Override
        Message title(Seat player, Message name) {
            return name;
        }
    },
    PARTY(Contest.BATTLE.mostPlayers()) {
        @Override
        Message title(Seat player, Message name) {
            return Message.of("board.numbered").with("number", player.number()).with("player", name);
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

    /** What stands above a player's board. */
    abstract Message title(Seat player, Message name);
}
