package battleship.rules.notation;

import static java.util.Objects.requireNonNull;

import battleship.rules.Answer;
import battleship.rules.Reason;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.game.Call;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads a shot with its answer: {@code E5 miss}, {@code G2 hit Carrier}, {@code F7 sunk Destroyer}. */
public final class CallNotation {
    private static final Pattern RESULT = Pattern.compile("(?<!\\p{L})(MISSED|MISS|HIT|SUNK|SANK)(?!\\p{L})");
    private static final Pattern TRIMMINGS = Pattern.compile(
            "^(?:\\n|%1$s|[!=>])++|(?<!\\n|%1$s|[!=>])(?:\\n|%1$s|[!=>])++$".formatted(CellNotation.SEPARATOR));

    private static final Map<String, Function<Optional<String>, Verdict<Answer>>> ANSWERS = Map.of(
            "MISS", CallNotation::miss,
            "MISSED", CallNotation::miss,
            "HIT", ship -> Verdict.accept(new Answer(Result.HIT, ship)),
            "SUNK", CallNotation::sunk,
            "SANK", CallNotation::sunk);

    private final Dock dock;

    public CallNotation(Rules rules) {
        dock = Dock.empty(rules);
    }

    public Verdict<Call> call(String typed) {
        String key = Text.key(typed);
        return Verdict.found(
                        RESULT.matcher(key).results().findFirst(),
                        () -> Reason.UNREADABLE.because(
                                "%s has no answer. Write a cell and miss, hit or sunk, as in A1 miss."
                                        .formatted(Text.quote(typed))))
                .then(word -> call(word.group(), key.substring(0, word.start()) + "\n" + key.substring(word.end())));
    }

    private Verdict<Call> call(String word, String rest) {
        return CellNotation.of(dock)
                .firstCell(rest)
                .then(cell -> ship(trimmed(CellNotation.withoutFirstCell(rest)))
                        .then(requireNonNull(ANSWERS.get(word)))
                        .map(answer -> new Call(cell, answer)));
    }

    private Verdict<Optional<String>> ship(String name) {
        String spelt = dock.rules().shipTypes().stream()
                .map(ShipType::name)
                .filter(known -> trimmed(Text.key(known)).equals(name))
                .findFirst()
                .orElse(name);
        return Verdict.all(spelt.lines().map(dock::typeNamed).toList())
                .map(types -> types.stream().findFirst().map(ShipType::name));
    }

    private static String trimmed(String text) {
        return TRIMMINGS.matcher(text).replaceAll("").replace('\n', ' ');
    }

    private static Verdict<Answer> miss(Optional<String> ship) {
        return Verdict.accept(Answer.MISS)
                .check(miss -> ship.stream()
                        .map(name -> Reason.MEANINGLESS.because(
                                "A miss names no ship, but this names the %s.".formatted(name))));
    }

    private static Verdict<Answer> sunk(Optional<String> ship) {
        return Verdict.found(ship, () -> Reason.UNREADABLE.because("Say which ship sank: its name follows sunk."))
                .map(Answer::sunk);
    }
}
