package battleship.rules.notation;

import static battleship.rules.notation.CellNotation.SEPARATOR;
import static battleship.rules.notation.Readings.GAP;
import static java.util.Objects.requireNonNull;

import battleship.rules.Answer;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.game.Call;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a shot with its answer: {@code E5 miss}, {@code 2 G2 hit Carrier}, {@code F7 hit and sunk Destroyer}. */
public final class CallNotation {
    private static final Map<String, Word> WORDS =
            Map.of("MISS", Word.MISS, "MISSED", Word.MISS, "HIT", Word.HIT, "SUNK", Word.SUNK, "SANK", Word.SUNK);
    private static final Pattern RESULT = Pattern.compile("(?<!\\p{L})(MISSED|MISS|HIT|SUNK|SANK)(?!\\p{L})");
    private static final Pattern ANSWER = Pattern.compile(RESULT + "|HITS");
    private static final Pattern TRIMMINGS =
            Pattern.compile("^(?:\\n|%1$s|[!=>])++|(?<!\\n|%1$s|[!=>])(?:\\n|%1$s|[!=>])++$".formatted(SEPARATOR));
    private static final String SMALL_WORDS = "AND|YOU|IT|IS|WAS|ON|AT|(?:THE|MY|YOUR|A)(?= \\p{L})";

    /** A shot's number, at the start of a line that has a cell besides. */
    private static final Pattern NUMBER = Pattern.compile(
            "^[ \"|(]*+(?:(?:SHOT|TURN|MOVE|ROUND|NO)[ .]*+)?#?(\\d{1,4})%1$s++(?=.*\\d)".formatted(SEPARATOR));

    private static final Pattern STRAY_NUMBER = Pattern.compile("^\\d++$");

    private static final Pattern ANY_WORDS = Pattern.compile("(?s).+");
    private static final Verdict<Optional<String>> NO_SHIP_NAMED = Verdict.accept(Optional.empty());

    private final Dock dock;
    private final ShipNames names;

    /** The word for an answer, with the words that may stand beside it and what it needs of a ship's name. */
    private enum Word {
        MISS(SMALL_WORDS) {
            @Override
            Verdict<Answer> answer(Optional<String> ship) {
                return Verdict.accept(Answer.MISS)
                        .check(miss -> ship.stream()
                                .map(name -> Reason.MEANINGLESS.because(
                                        Message.of("log.miss-names-ship").with("ship", name))));
            }
        },
        HIT(SMALL_WORDS) {
            @Override
            Verdict<Answer> answer(Optional<String> ship) {
                return Verdict.accept(new Answer(Result.HIT, ship));
            }
        },
        SUNK(SMALL_WORDS + "|HIT") {
            @Override
            Verdict<Answer> answer(Optional<String> ship) {
                return Verdict.accept(new Answer(Result.SUNK, ship));
            }
        };

        private final Pattern company;

        Word(String company) {
            this.company = Pattern.compile(Readings.WORD_START + "(?:" + company + ")" + Readings.WORD_END + "|[&+]");
        }

        abstract Verdict<Answer> answer(Optional<String> ship);

        String bare(String text) {
            return trimmed(company.matcher(text).replaceAll(GAP));
        }
    }

    public CallNotation(Rules rules) {
        dock = Dock.empty(rules);
        names = new ShipNames(rules, rules.fleet(), "");
    }

    public Verdict<Call> call(String typed) {
        return asSaid(Text.key(typed)).map(names::translated);
    }

    /** The number that a {@linkplain Text#key key} gives its shot. The 5 of {@code 5 E miss} is not one. */
    public static Optional<Integer> number(String key) {
        return NUMBER.matcher(key)
                .results()
                .filter(number ->
                        CellNotation.CELL.matcher(key.substring(number.end())).lookingAt())
                .map(number -> Integer.valueOf(number.group(1)))
                .findFirst();
    }

    /** Whether the text has a cell and an answer or a total, whatever may be wrong with them. */
    static boolean holdsAShot(String key) {
        return Stream.of(CellNotation.CELL, ANSWER)
                .allMatch(part -> part.matcher(key).find());
    }

    /** The call with its ship's name as it was said, which may be another edition's. */
    Verdict<Call> asSaid(String key) {
        Stream<String> unnumbered = NUMBER.matcher(key).results().map(number -> key.substring(number.end()));
        return Readings.agreed(
                Stream.concat(unnumbered, Stream.of(key)).map(this::unnumbered).toList(),
                (one, other) -> Reason.UNREADABLE.because(Message.of("log.ship-named-as-number")
                        .with("text", Text.shortened(key))
                        .with("one", one.said(dock.rules().cellNames()))
                        .with("other", other.said(dock.rules().cellNames()))));
    }

    /** The first answer that makes sense, as a ship may be called Hit. In "hit and sunk" the fault is the last one's. */
    private Verdict<Call> unnumbered(String key) {
        List<Verdict<Call>> readings = RESULT.matcher(key)
                .results()
                .limit(Readings.MOST_TRIES)
                .map(word -> call(requireNonNull(WORDS.get(word.group())), Readings.without(word, key)))
                .toList();
        return Readings.first(readings.stream())
                .or(() -> readings.stream().reduce((earlier, later) -> later))
                .orElseGet(() -> Verdict.refuse(
                        Reason.UNREADABLE.because(Message.of("log.no-answer").with("text", Text.shortened(key)))));
    }

    private Verdict<Call> call(Word word, String rest) {
        return CellNotation.of(dock)
                .firstCell(rest)
                .then(cell -> ship(word, trimmed(CellNotation.withoutFirstCell(rest)))
                        .then(word::answer)
                        .map(answer -> new Call(cell, answer)));
    }

    private Verdict<Optional<String>> ship(Word word, String text) {
        return spelt(text, CallNotation::trimmed)
                .map(Verdict::accept)
                .or(() -> wordsLeft(word.bare(text))
                        .map(left ->
                                spelt(left, word::bare).map(Verdict::accept).orElseGet(() -> unknown(left))))
                .map(name -> name.map(Optional::of))
                .orElse(NO_SHIP_NAMED);
    }

    private static Optional<String> wordsLeft(String text) {
        return ANY_WORDS.matcher(text).results().map(MatchResult::group).findFirst();
    }

    private Optional<String> spelt(String text, UnaryOperator<String> trimming) {
        return names.all().stream()
                .filter(name -> trimming.apply(name.key()).equals(text))
                .map(ShipNames.Name::text)
                .findFirst();
    }

    private Verdict<String> unknown(String name) {
        return Verdict.accept(name)
                .check(CallNotation::secondAnswers)
                .check(CallNotation::strayNumbers)
                .then(dock::typeNamed)
                .map(ShipType::name);
    }

    private static Stream<Refusal> secondAnswers(String text) {
        return RESULT.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(word -> Reason.UNREADABLE.because(
                        Message.of("log.second-answer").with("word", Text.shortened(word))));
    }

    private static Stream<Refusal> strayNumbers(String text) {
        return STRAY_NUMBER
                .matcher(text)
                .results()
                .map(number -> Reason.UNREADABLE.because(
                        Message.of("log.stray-number").with("text", Text.shortened(number.group()))));
    }

    private static String trimmed(String text) {
        return TRIMMINGS.matcher(text).replaceAll("").replace(GAP, " ");
    }
}
