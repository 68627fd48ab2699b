package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.solo.Debug;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.notation.ShotLog;
import battleship.rules.port.Port;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** The ways into the dialogue. */
public final class Screens {
    private Screens() {}

    /** The games that need no computer player. */
    public static Screen plainMenu(Host host) {
        return new StartMenu(host).plain();
    }

    /** A menu of the host's own, with lines to read below it. When there is news, it asks for the screen to go on to. */
    public static Screen choices(
            Message title, List<Choice> choices, List<String> facts, Supplier<Optional<Screen>> afterNews) {
        return new Menu(title, choices, 0, facts, afterNews, menu -> Optional.empty(), Optional.empty());
    }

    /** A menu of the host's own that no news changes. */
    public static Screen choices(Message title, List<Choice> choices, List<String> facts) {
        return new Menu(title, choices, 0, facts, Optional::empty, Optional::of, Optional.empty());
    }

    /** Steps through a game, with the odds and the grade of each volley. */
    public static Screen review(Commentary commentary) {
        return new ReviewStep(commentary, 0, Optional.empty());
    }

    /** A menu of the presets for two or more players. */
    public static Verdict<Screen> whichRules(Function<Rules, Verdict<Screen>> next) {
        return StartMenu.whichRules(next);
    }

    public static Screen goodbye() {
        return Farewell.GOODBYE;
    }

    /** A game, new or under way. */
    public static Screen game(Port port, Host host) {
        return new GameScreens(port, host, host.notebook().guesses()).opening();
    }

    /** Asks before a seat is taken, where the sentence gives a reason to think twice. */
    public static Screen beforeJoining(Setup setup, Message warning, Supplier<Verdict<Screen>> join) {
        return new Confirmation(
                setup, display -> display.say(warning), Message.of("joining.prompt"), Message.of("joining.help"), join);
    }

    /** Asks before the commands in a saved game are run. The facts show them. */
    public static Screen beforeRunningBots(Setup setup, Consumer<Display> facts, Supplier<Verdict<Screen>> run) {
        return new Confirmation(setup, facts, Message.of("bot.prompt"), Message.of("bot.help"), run);
    }

    /** The solo game, from its greeting. */
    public static Screen solo(Host host, Debug debug) {
        return new SoloGreeting(host, debug);
    }

    /** The solo game, on a board whose size is given as it would be typed. */
    public static Verdict<Screen> solo(Host host, Debug debug, String size) {
        return new SoloGreeting(host, debug).start(size);
    }

    /** A whole game that is over, with nothing to ask. */
    public static Screen finished(View view) {
        return Farewell.after(view);
    }

    /** A solo game, new or under way. */
    public static Screen soloGame(Port port, Host host, Debug debug) {
        return new SoloTurn(port, host.notebook(), debug, List.of());
    }

    /**
     * The odds for a game on paper. The reader makes a log of all the lines typed so far. The oddsmaker draws its odds,
     * or refuses one that cannot be true.
     */
    public static Verdict<Screen> odds(
            Function<List<String>, Verdict<ShotLog>> reader, Function<ShotLog, Verdict<List<String>>> oddsmaker) {
        return OddsBoard.of(List.of(), reader, oddsmaker, Optional.empty());
    }

    /** Steps through a spectator's views of a game, of which there is at least one. */
    public static Screen replay(List<View> steps) {
        return Replay.of(steps);
    }
}
