package battleship.console.screen;

import battleship.console.draw.Guess;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.View;
import battleship.rules.notation.VolleyNotation;
import battleship.rules.presentation.Actions;
import battleship.rules.text.Text;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A player's wish to pencil in a guess, or to rub one out.
 *
 * @param owners in whose waters
 * @param cells where
 * @param guess what
 */
public record Pencilling(List<Seat> owners, List<Cell> cells, Guess guess) {

    /** Guesses can be made under any rules, but are explained only where they are worth making. */
    static Stream<Message> help(View view) {
        return new Actions(view)
                .worthPencilling().stream().findFirst().stream()
                        .map(owner -> Message.of("pencil.help")
                                .with(
                                        "cell",
                                        view.rules()
                                                .cellNames()
                                                .name(view.setup().waters(owner).corner())));
    }

    /** Reads {@code pencil water A1 B2}, if the line starts with that command. A guess is a ship unless it says. */
    static Optional<Verdict<Pencilling>> typed(String line, View view, Seat guesser) {
        return after(Message.of("typed.pencil"), Text.key(line))
                .map(rest -> Arrays.stream(Guess.values())
                        .flatMap(guess ->
                                after(guess.word(), rest).map(cells -> read(cells, guess, view, guesser)).stream())
                        .findFirst()
                        .orElseGet(() -> read(rest, Guess.SHIP, view, guesser)));
    }

    private static Verdict<Pencilling> read(String cells, Guess guess, View view, Seat guesser) {
        return new VolleyNotation(view, guesser)
                .cells(cells)
                .then(named -> view.meant(named).map(area -> new Pencilling(area.owners(), named.cells(), guess)));
    }

    private static Optional<String> after(Message spellings, String key) {
        return Language.spellings(spellings).stream()
                .flatMap(word -> Pattern.compile("^" + Pattern.quote(word) + "(?: |$)(.*)")
                        .matcher(key)
                        .results())
                .map(rest -> rest.group(1))
                .findFirst();
    }
}
