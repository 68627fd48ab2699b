package battleship.console.screen;

import static java.util.Objects.requireNonNull;

import battleship.console.draw.Display;
import battleship.console.draw.Scene;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import java.util.List;
import java.util.Map;

/** The screens of each part of a game. */
enum Stage {
    PREPARING {
        @Override
        Screen of(GameScreens screens, Seat seat, View view) {
            return new Placing(screens, seat, view, view.setup().dock(seat));
        }

        @Override
        void showBetweenTurns(Scene scene, Seat from, Display display) {
            ScreenParts.heading(scene.view().setup(), display);
        }
    },
    BATTLE {
        @Override
        Screen of(GameScreens screens, Seat seat, View view) {
            return new Aiming(screens, seat, view);
        }
    },
    OVER {
        @Override
        Screen inSolo(SoloTurn turn) {
            return turn.end();
        }

        @Override
        Screen of(GameScreens screens, Seat seat, View view) {
            return screens.host().sequel().orElseGet(() -> new GameOver(screens, view, seat));
        }

        @Override
        Screen afterLastMove(GameScreens screens, Seat mover) {
            return screens.turnOf(mover);
        }

        @Override
        Screen withNoMove(GameScreens screens) {
            return screens.host().sequel().orElseGet(() -> onlooking(screens));
        }

        @Override
        Screen onlooking(GameScreens screens) {
            return new Farewell(display -> {
                ScreenParts.wholeGame(display.scene(screens.port().publicView()), 0, display);
                ScreenParts.notices(screens.port(), display);
            });
        }
    };

    private static final Map<Phase, Stage> OF_PHASE =
            Map.of(Phase.WAITING, PREPARING, Phase.PLACING, PREPARING, Phase.BATTLE, BATTLE, Phase.OVER, OVER);

    static Stage in(View view) {
        return requireNonNull(OF_PHASE.get(view.phase()));
    }

    /** What a player is asked. */
    abstract Screen of(GameScreens screens, Seat seat, View view);

    /** What follows a move of the solo game. */
    Screen inSolo(SoloTurn turn) {
        return turn.saying(List.of());
    }

    /** What follows a move after which nobody here has another. */
    Screen afterLastMove(GameScreens screens, Seat mover) {
        return onlooking(screens);
    }

    /** What opens a game in which nobody here has a move. */
    Screen withNoMove(GameScreens screens) {
        return onlooking(screens);
    }

    Screen onlooking(GameScreens screens) {
        return new Waiting(screens, screens.port().seatsHere().stream().findFirst());
    }

    /** What everyone may see while the keyboard is passed on. */
    void showBetweenTurns(Scene scene, Seat from, Display display) {
        ScreenParts.position(scene, from, display);
    }
}
