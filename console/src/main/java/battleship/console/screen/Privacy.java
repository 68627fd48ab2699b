package battleship.console.screen;

import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.port.Port;

/** Whether a player has the screen to themselves. */
enum Privacy {
    OWN_SCREEN {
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
    SHARED_SCREEN {
        @Override
        View firstView(Port port, Seat seat) {
            return port.publicView();
        }

        @Override
        Screen farewell() {
            return Farewell.WIPED;
        }
    };

    /** One person has their own screen, and any two share it. */
    static Privacy at(Port port) {
        return port.seatsHere().stream()
                .map(person -> OWN_SCREEN)
                .reduce((one, another) -> SHARED_SCREEN)
                .orElse(OWN_SCREEN);
    }

    abstract View firstView(Port port, Seat seat);

    abstract Screen farewell();
}
