package battleship.console.screen;

import battleship.console.screen.Menu.Choice;
import battleship.console.solo.Debug;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.notation.RuleBook;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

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

    Screen full(
            List<Screens.Opponent> levels, Supplier<Verdict<Screen>> resume, Function<String, Verdict<Screen>> online) {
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
                        new Choice("resume", "Go on with your latest saved game", resume::get),
                        new Choice(
                                "party",
                                "You and two to seven computers",
                                () -> howMany(computers -> whichSeas(seas -> whichRules(
                                        rules -> whichLevel(levels, level -> party(rules, computers, level, seas)))))),
                        new Choice(
                                "online",
                                "Join a game by its link, or start one on a server",
                                () -> Verdict.accept(new Address(online)))));
    }

    private Choice solo() {
        return new Choice("solo", "A small game for one", () -> Verdict.accept(new SoloGreeting(host, Debug.OFF)));
    }

    private Verdict<Screen> game(Rules rules, List<String> kinds) {
        return host.open(rules, kinds, Seas.SEPARATE).map(port -> Screens.game(port, host));
    }

    private Verdict<Screen> party(Rules rules, int computers, String level, Seas seas) {
        List<String> kinds = Stream.concat(Stream.of(Player.HUMAN), Collections.nCopies(computers, level).stream())
                .toList();
        return host.open(rules, kinds, seas).map(port -> Screens.game(port, host));
    }

    private static Verdict<Screen> howMany(Function<Integer, Verdict<Screen>> next) {
        List<String> words = List.of("two", "three", "four", "five", "six", "seven");
        return Verdict.accept(new Menu(
                "How many computers?",
                words.stream()
                        .map(word -> new Choice(word, "", () -> next.apply(words.indexOf(word) + 2)))
                        .toList()));
    }

    private static Verdict<Screen> whichSeas(Function<Seas, Verdict<Screen>> next) {
        return Verdict.accept(new Menu(
                "Which seas?",
                List.of(
                        new Choice("separate", "Each fleet on its own board", () -> next.apply(Seas.SEPARATE)),
                        new Choice(
                                "shared",
                                "All on one board: a shot strikes every opponent",
                                () -> next.apply(Seas.SHARED)),
                        new Choice(
                                "overlap", "A ring of boards that overlap by half", () -> next.apply(Seas.OVERLAP)))));
    }

    private static Verdict<Screen> whichRules(Function<Rules, Verdict<Screen>> next) {
        return Verdict.accept(new Menu(
                "Which rules?",
                Arrays.stream(Preset.values())
                        .map(Preset::rules)
                        .filter(rules -> rules.contest().mostPlayers() > 1)
                        .map(rules ->
                                new Choice(rules.name(), RuleBook.summary(rules).text(), () -> next.apply(rules)))
                        .toList()));
    }

    private static Verdict<Screen> whichLevel(List<Screens.Opponent> levels, Function<String, Verdict<Screen>> next) {
        return Verdict.accept(new Menu(
                "Which level?",
                levels.stream()
                        .map(opponent -> new Choice(
                                opponent.level(), opponent.description(), () -> next.apply(opponent.level())))
                        .toList()));
    }
}
