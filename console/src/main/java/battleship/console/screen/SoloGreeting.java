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
        display.print(List.of("Welcome to Battleship 🚢", "choose a Board Size"));
        display.print(SIZES.stream()
                .map(size -> "  [" + side(size) + "] " + side(size) + "x" + side(size))
                .toList());
    }

    @Override
    public String prompt() {
        return "Size:";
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
                        () -> Reason.UNREADABLE.because("The size is 4, 5 or 6, not %s.".formatted(Text.quote(line))))
                .then(rules -> host.open(rules, List.of(Player.HUMAN), Seas.SEPARATE))
                .map(port -> Screens.soloGame(port, debug));
    }

    @Override
    public List<String> help() {
        return List.of("Type 4, 5 or 6 for a board of that many rows and columns.");
    }

    @Override
    public List<String> rules() {
        Stream<String> fleets = SIZES.stream().map(size -> size.board() + ": " + RuleBook.fleet(size));
        return Stream.concat(Stream.of("Guess cells until you have hit every part of every hidden ship."), fleets)
                .toList();
    }

    private static int side(Rules size) {
        return size.board().columns();
    }
}
