package battleship.console.screen;

import battleship.console.screen.Menu.Choice;
import battleship.console.solo.Debug;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Player;
import battleship.rules.notation.RuleBook;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** From the first prompt to a game: who plays, by which rules, at what level. */
record StartMenu(Host host) {
    private static final String TITLE = "Battleship";
    private static final List<String> TWO_PEOPLE = List.of(Player.HUMAN, Player.HUMAN);

    Screen plain() {
        return new Menu(
                TITLE,
                List.of(
                        new Choice(
                                "classic",
                                "Two people at this keyboard",
                                () -> game(Preset.CLASSIC.rules(), TWO_PEOPLE)),
                        solo()));
    }

    Screen full(List<String> levels, Supplier<Verdict<Screen>> resume) {
        return new Menu(
                TITLE,
                List.of(
                        new Choice(
                                "computer",
                                "Play against the computer",
                                () -> whichRules(rules ->
                                        whichLevel(levels, level -> game(rules, List.of(Player.HUMAN, level))))),
                        new Choice(
                                "friend",
                                "Two people at this keyboard",
                                () -> whichRules(rules -> game(rules, TWO_PEOPLE))),
                        new Choice(
                                "watch",
                                "Computer against computer",
                                () -> whichRules(rules ->
                                        whichLevel(levels, level -> game(rules, List.of(level, level))))),
                        solo(),
                        new Choice("resume", "Go on with your latest saved game", resume::get)));
    }

    private Choice solo() {
        return new Choice("solo", "A small game for one", () -> Verdict.accept(new SoloGreeting(host, Debug.OFF)));
    }

    private Verdict<Screen> game(Rules rules, List<String> kinds) {
        return host.open(rules, kinds).map(port -> Screens.game(port, host));
    }

    private static Verdict<Screen> whichRules(Function<Rules, Verdict<Screen>> next) {
        return Verdict.accept(new Menu(
                "Which rules?",
                Arrays.stream(Preset.values())
                        .map(Preset::rules)
                        .filter(rules -> rules.contest().mostPlayers() > 1)
                        .map(rules -> new Choice(rules.name(), RuleBook.summary(rules), () -> next.apply(rules)))
                        .toList()));
    }

    private static Verdict<Screen> whichLevel(List<String> levels, Function<String, Verdict<Screen>> next) {
        return Verdict.accept(new Menu(
                "Which level?",
                levels.stream()
                        .map(level -> new Choice(level, "", () -> next.apply(level)))
                        .toList()));
    }
}
