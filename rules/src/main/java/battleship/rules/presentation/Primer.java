package battleship.rules.presentation;

import battleship.rules.Preset;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.notation.RuleBook;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What someone who knows only classic must be told before a game. */
public final class Primer {
    private static final int MOST_LINES = 2;

    private static final Setup CLASSIC = Setup.of(Preset.CLASSIC.rules(), List.of(Player.AWAITED, Player.AWAITED))
            .orElseThrow();

    private Primer() {}

    /** A preset's own line, and then whatever differs from it. Classic for two needs nothing. */
    public static List<Message> of(Setup setup) {
        Optional<Preset> preset = Arrays.stream(Preset.values())
                .filter(other -> other != Preset.CLASSIC)
                .filter(other -> other.rules().equals(setup.rules()))
                .findAny();
        List<Message> differences = new ArrayList<>(RuleBook.optionSentences(setup));
        differences.removeAll(RuleBook.optionSentences(
                preset.map(named -> Setup.of(named.rules(), setup.players()).orElseThrow())
                        .orElse(CLASSIC)));
        return Stream.concat(preset.map(RuleBook::about).stream(), differences.stream())
                .limit(MOST_LINES)
                .toList();
    }
}
