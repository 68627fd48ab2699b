package battleship.console.screen;

import static java.util.Objects.requireNonNull;

import battleship.console.draw.Display;
import battleship.console.draw.Scene;
import battleship.console.draw.Style;
import battleship.rules.Fleet;
import battleship.rules.Verdict;
import battleship.rules.words.Message;
import java.util.Map;

/** Who answers the prompts. A script's lines are counted out beforehand, so it is asked nothing new. */
enum Audience {
    PEOPLE {
        /** Enter ends a turn, so a second Enter must not show the other fleet. No turn ends with a yes. */
        @Override
        Message askIfReady(Message player) {
            return Message.of("hand-over.prompt-for-yes").with("player", player);
        }

        @Override
        Screen afterAnotherLine(HandOver handOver) {
            return handOver.saying(handOver.help());
        }

        @Override
        Verdict<Screen> afterRandom(Placing placing, Fleet fleet) {
            return Verdict.accept(new RandomFleet(placing, fleet));
        }

        @Override
        void showResult(GameOver over, Scene scene, Display display) {
            display.result(over.debrief(scene));
            ScreenParts.notices(over.screens().port(), display);
        }

        @Override
        Screen afterAHunt(HuntOver over) {
            return over;
        }
    },

    SCRIPT {
        /** It plays every seat, and a pipe hides nothing. */
        @Override
        Message askIfReady(Message player) {
            return Message.of("hand-over.prompt").with("player", player);
        }

        @Override
        Screen afterAnotherLine(HandOver handOver) {
            return handOver.screens().turnOf(handOver.seat());
        }

        @Override
        Verdict<Screen> afterRandom(Placing placing, Fleet fleet) {
            return placing.launch(fleet);
        }

        @Override
        void showResult(GameOver over, Scene scene, Display display) {
            display.print(scene.result());
            ScreenParts.notices(over.screens().port(), display);
            over.screens().host().offers().forEach(display::tip);
        }

        @Override
        Screen afterAHunt(HuntOver over) {
            return over.quit();
        }
    };

    private static final Map<Style, Audience> BY_STYLE = Map.of(Style.SCREEN, PEOPLE, Style.TRANSCRIPT, SCRIPT);

    static Audience of(Host host) {
        return requireNonNull(BY_STYLE.get(host.medium().style()));
    }

    /** Asks the next player at the keyboard whether their fleet may be shown. */
    abstract Message askIfReady(Message player);

    abstract Screen afterAnotherLine(HandOver handOver);

    abstract Verdict<Screen> afterRandom(Placing placing, Fleet fleet);

    abstract void showResult(GameOver over, Scene scene, Display display);

    abstract Screen afterAHunt(HuntOver over);
}
