package battleship.rules.presentation;

import battleship.rules.Contest;
import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.Optional;

/** A third fleet brings a choice of target, and with it a short way to name one. */
public enum GameSize {
    DUEL(2) {
        @Override
        public Message title(Seat player, Message name) {
            return name;
        }

        @Override
        Optional<Seat> choiceOfTarget(Event.Fired volley) {
            return Optional.empty();
        }
    },
    PARTY(Contest.BATTLE.mostPlayers()) {
        @Override
        public Message title(Seat player, Message name) {
            return Message.of("board.numbered").with("number", player.number()).with("player", name);
        }

        @Override
        Optional<Seat> choiceOfTarget(Event.Fired volley) {
            return volley.target();
        }
    };

    private final int mostFleets;

    GameSize(int mostFleets) {
        this.mostFleets = mostFleets;
    }

    /** The smallest that has room for the fleets. */
    public static GameSize of(Setup setup) {
        return Arrays.stream(values())
                .filter(size -> size.mostFleets >= setup.owners().size())
                .findFirst()
                .orElseThrow();
    }

    /** What stands above a player's board. */
    public abstract Message title(Seat player, Message name);

    /** The player fired at, where that does not go without saying. */
    abstract Optional<Seat> choiceOfTarget(Event.Fired volley);
}
