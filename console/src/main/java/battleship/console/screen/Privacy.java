package battleship.console.screen;

import battleship.rules.Contest;
import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.port.Port;
import battleship.rules.presentation.Names;
import java.util.Arrays;

/** Whether a player has the screen to themselves. */
enum Privacy {
    OWN_SCREEN(1) {
        @Override
        Names names(View view) {
            return Names.of(view);
        }

        @Override
        View firstView(Port port, Seat seat) {
            return port.viewFor(seat);
        }

        @Override
        Screen farewell() {
            return Farewell.GOODBYE;
        }
    },
    /** Nobody has said at the start that the others are looking away, and one of them may come after the end. */
    SHARED_SCREEN(Contest.BATTLE.mostPlayers()) {
        @Override
        Names names(View view) {
            return Names.ofEveryone(view.setup());
        }

        @Override
        View firstView(Port port, Seat seat) {
            return port.publicView();
        }

        @Override
        Screen farewell() {
            return Farewell.WIPED;
        }
    };

    private final int mostPeople;

    Privacy(int mostPeople) {
        this.mostPeople = mostPeople;
    }

    /** The most private that has room for the people here. */
    static Privacy at(Port port) {
        return Arrays.stream(values())
                .filter(privacy -> privacy.mostPeople >= port.seatsHere().size())
                .findFirst()
                .orElseThrow();
    }

    abstract View firstView(Port port, Seat seat);

    abstract Names names(View view);

    abstract Screen farewell();
}
