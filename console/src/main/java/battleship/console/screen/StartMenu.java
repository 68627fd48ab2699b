package battleship.console.screen;

import battleship.console.solo.Debug;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.notation.RuleBook;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The start menu's ways to a game: who plays, by which rules, at what level. */
public record StartMenu(Host host) {
    private static final List<String> TWO_PEOPLE = List.of(Player.HUMAN, Player.HUMAN);

    /**
     * A computer player, as a menu offers it.
     *
     * @param level what the host calls it
     * @param description how it plays
     */
    public record Opponent(String level, Message description) {}

    /**
     * The computer players.
     *
     * @param all from the weakest
     * @param usual the place of the one that Enter alone takes
     */
    public record Levels(List<Opponent> all, int usual) {}

    Screen plain() {
        return new Menu(
                Message.of("title"),
                List.of(
                        new Choice(
                                RuleBook.name(Preset.CLASSIC.rules()),
                                Message.of("menu.friend.about"),
                                () -> game(Preset.CLASSIC.rules(), TWO_PEOPLE)),
                        solo()));
    }

    public Choice computer(Levels levels) {
        return new Choice(
                Message.of("menu.computer"),
                Message.of("menu.computer.about"),
                () -> whichRules(rules -> whichLevel(levels, level -> game(rules, List.of(Player.HUMAN, level)))));
    }

    public Choice friend() {
        return new Choice(
                Message.of("menu.friend"),
                Message.of("menu.friend.about"),
                () -> whichRules(rules -> game(rules, TWO_PEOPLE)));
    }

    public Choice watch(Levels levels) {
        return new Choice(
                Message.of("menu.watch"),
                Message.of("menu.watch.about"),
                () -> whichRules(rules -> whichLevel(levels, level -> game(rules, List.of(level, level)))));
    }

    public Choice party(Levels levels) {
        return new Choice(
                Message.of("menu.party"),
                Message.of("menu.party.about"),
                () -> howMany(computers -> whichSeas(seas ->
                        whichRules(rules -> whichLevel(levels, level -> party(rules, computers, level, seas))))));
    }

    public Choice online(Function<String, Verdict<Screen>> connect) {
        return new Choice(
                Message.of("menu.online"),
                Message.of("menu.online.about"),
                () -> Verdict.accept(new Address(connect, Optional.empty())));
    }

    public Choice solo() {
        return new Choice(
                Message.of("menu.solo"),
                Message.of("menu.solo.about"),
                () -> Verdict.accept(new SoloGreeting(host, Debug.OFF)));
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
        List<Message> words = List.of(
                Message.of("menu.two"),
                Message.of("menu.three"),
                Message.of("menu.four"),
                Message.of("menu.five"),
                Message.of("menu.six"),
                Message.of("menu.seven"));
        return Verdict.accept(new Menu(
                Message.of("menu.how-many"),
                words.stream()
                        .map(word -> new Choice(word, Message.verbatim(""), () -> next.apply(words.indexOf(word) + 2)))
                        .toList()));
    }

    private static Verdict<Screen> whichSeas(Function<Seas, Verdict<Screen>> next) {
        return Verdict.accept(new Menu(
                Message.of("menu.which-seas"),
                List.of(
                        new Choice(
                                Message.of("menu.separate"),
                                Message.of("menu.separate.about"),
                                () -> next.apply(Seas.SEPARATE)),
                        new Choice(
                                Message.of("menu.shared"),
                                Message.of("menu.shared.about"),
                                () -> next.apply(Seas.SHARED)),
                        new Choice(
                                Message.of("menu.overlap"),
                                Message.of("menu.overlap.about"),
                                () -> next.apply(Seas.OVERLAP)))));
    }

    static Verdict<Screen> whichRules(Function<Rules, Verdict<Screen>> next) {
        return Verdict.accept(new Menu(
                Message.of("menu.which-rules"),
                Arrays.stream(Preset.values())
                        .filter(preset -> preset.rules().contest().mostPlayers() > 1)
                        .map(preset -> new Choice(
                                RuleBook.name(preset.rules()),
                                RuleBook.about(preset),
                                () -> next.apply(preset.rules())))
                        .toList()));
    }

    private static Verdict<Screen> whichLevel(Levels levels, Function<String, Verdict<Screen>> next) {
        return Verdict.accept(new Menu(
                Message.of("menu.which-level"),
                levels.all().stream()
                        .map(opponent -> new Choice(
                                Message.of("name.level").with("level", opponent.level()),
                                opponent.description(),
                                () -> next.apply(opponent.level())))
                        .toList(),
                levels.usual()));
    }
}
