package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.solo.Debug;
import battleship.rules.Preset;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.notation.RuleBook;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The solo game asks for a size. */
record SoloGreeting(Host host, Debug debug) implements SoloQuestion {
    private static final List<Rules> SIZES =
            List.of(Preset.SOLO_4.rules(), Preset.SOLO_5.rules(), Preset.SOLO_6.rules());

    @Override
    public void draw(Display display) {
        display.lineByLine();
        display.say(Message.of("solo.welcome"));
        display.say(Message.of("solo.choose-size"));
        display.print(SIZES.stream()
                .map(size -> "  [" + side(size) + "] " + side(size) + "x" + side(size))
                .toList());
    }

    @Override
    public Message prompt() {
        return Message.of("solo.size-prompt");
    }

    @Override
    public Screen answer(String line) {
        return orAgain(start(line));
    }

    Verdict<Screen> start(String line) {
        String key = Text.key(line).replaceFirst("^\\[(.*)]$", "$1");
        Optional<Rules> chosen = SIZES.stream()
                .filter(size -> key.matches(side(size) + "( ?[X×*] ?" + side(size) + ")?"))
                .findAny();
        return Verdict.found(
                        chosen,
                        () -> Reason.UNREADABLE.because(
                                Message.of("solo.no-such-size").with("text", Text.shortened(line))))
                .then(rules -> host.open(rules, List.of(Player.HUMAN), Seas.SEPARATE))
                .map(port -> Screens.soloGame(port, host, debug));
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("solo.size-help"));
    }

    @Override
    public List<Message> rules() {
        Stream<Message> fleets = SIZES.stream()
                .map(size -> Message.of("solo.fleet")
                        .with("board", size.board().toString())
                        .with("fleet", RuleBook.fleet(size)));
        return Stream.concat(Stream.of(Message.of("solo.rules")), fleets).toList();
    }

    private static int side(Rules size) {
        return size.board().columns();
    }
}
