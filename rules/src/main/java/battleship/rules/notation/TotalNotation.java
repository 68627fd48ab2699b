package battleship.rules.notation;

import static battleship.rules.notation.Readings.WORD_END;
import static battleship.rules.notation.Readings.WORD_START;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Limit;
import battleship.rules.Limit.Range;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Call;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a volley with its total: {@code A1 C3 E5 2 hits}, {@code A1 C3 E5 3 hits, 2 on Carrier, sunk Destroyer}. */
final class TotalNotation {

    private static final Map<String, Integer> COUNTS =
            Map.of("NO", 0, "ONE", 1, "TWO", 2, "THREE", 3, "FOUR", 4, "FIVE", 5);

    /** The volley's number if it has one, its cells, its count of hits, and what is said of ships. */
    private static final Pattern TOTAL = Pattern.compile(
            "^[ \"|(]*+(?:(?:VOLLEY|SALVO|TURN|ROUND|NO)[ .]*+)?(?:#?\\d{1,4}%1$s++(?=\\p{L}\\d))?(.*?\\d.*?)[ =>→]*+%2$s(?:(\\d{1,3}|NO|ONE|TWO|THREE|FOUR|FIVE) ?HITS?|(?:ALL )?MISS(?:ED|ES)?)%3$s(.*)$"
                    .formatted(CellNotation.SEPARATOR, WORD_START, WORD_END));

    private static final String SUNK = WORD_START + "S[UA]NK" + WORD_END;
    private static final String HIT = WORD_START + "HITS?" + WORD_END;
    private static final String TIMES = "(?:" + WORD_START + "(\\d{1,2}) ?(?:[X×]|(?:HITS? )?ON(?: THE)?)? ?)?";
    private static final Pattern SMALL_WORDS =
            Pattern.compile(WORD_START + "(?:AND|YOU|ON|THE|MY|YOUR|A|SHIPS?|HITS?)" + WORD_END);
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]++");

    private final Dock dock;
    private final ShipNames names;
    private final String anyName;

    TotalNotation(Rules rules) {
        dock = Dock.empty(rules);
        names = new ShipNames(rules, rules.fleet(), "");
        anyName = "(?<!\\p{L})("
                + names.all().stream().map(name -> Pattern.quote(name.key())).collect(joining("|")) + ")S?" + WORD_END;
    }

    /** The call with its ships' names as they were said, if the key has the look of one. */
    Optional<Verdict<Call>> asSaid(String key) {
        return TOTAL.matcher(key)
                .results()
                .filter(TotalNotation::isMoreThanAShot)
                .findFirst()
                .map(total -> CellNotation.of(dock)
                        .cells(total.group(1))
                        .check(this::repeats)
                        .then(cells -> answers(total.group(3)).then(told -> call(cells, count(total), told))));
    }

    /** One cell and a bare {@code hit} or {@code miss} are a shot, whose own faults are the ones to tell. */
    private static boolean isMoreThanAShot(MatchResult total) {
        return CellNotation.CELL
                        .matcher(total.group(1))
                        .results()
                        .flatMap(cell -> Stream.concat(Stream.of(cell.group()), Stream.ofNullable(total.group(2))))
                        .count()
                > 1;
    }

    private static int count(MatchResult total) {
        String word = requireNonNullElse(total.group(2), "NO");
        return Optional.ofNullable(COUNTS.get(word)).orElseGet(() -> Integer.valueOf(word));
    }

    private Stream<Refusal> repeats(List<Cell> cells) {
        return cells.stream()
                .filter(cell -> Collections.frequency(cells, cell) > 1)
                .map(cell -> Reason.REPEAT.because(Message.of("aim.twice-in-volley")
                        .with("cell", dock.rules().cellNames().name(cell))));
    }

    /** A ship's hits include the one that sank it. The hits that are left over name no ship. */
    private static Verdict<Call> call(List<Cell> cells, int hits, List<Answer> said) {
        List<Answer> told = new ArrayList<>(said);
        new Call(cells, said)
                .sinkings()
                .forEach(sunk -> sunk.ship().map(Answer::hit).ifPresent(told::remove));
        return Verdict.accept(hits)
                .check(count -> Range.atMost(cells.size())
                        .outside(count)
                        .map(more -> Reason.MEANINGLESS.because(Message.of("log.more-hits-than-shots")
                                .with("count", cells.size())
                                .with("hits", more))))
                .check(count -> Range.atMost(count)
                        .outside(told.size())
                        .map(more -> Reason.MEANINGLESS.because(Message.of("log.more-ships-than-hits")
                                .with("count", count)
                                .with("needed", Message.of("count.hits").with("count", more)))))
                .map(count -> new Call(
                        cells,
                        Stream.concat(Collections.nCopies(count - told.size(), Answer.HIT).stream(), told.stream())
                                .toList()));
    }

    /** Ships were hit until the word sunk, and sank from there to the next word hit. */
    private Verdict<List<Answer>> answers(String text) {
        String verbFirst = text.replaceAll(
                        "(" + TIMES + anyName + ")(?: IS| WAS)? " + SUNK + "(?!(?: THE| MY| YOUR| A)? (?:\\d++ )?"
                                + anyName + ")",
                        "SUNK $1")
                .replaceAll("(\\d++) (?:SHIPS? )?" + SUNK + "(?! " + anyName + ")", "SUNK $1");
        List<Verdict<List<Answer>>> clauses = Pattern.compile(
                        "(?=" + SUNK + ")|(?<!\\d )(?=" + HIT + ")|(?=" + WORD_START + "\\d++ " + HIT + ")")
                .splitAsStream(verbFirst)
                .limit(Limit.SHIPS.most() * 4L)
                .map(this::clause)
                .toList();
        return Verdict.all(clauses)
                .map(each -> each.stream().flatMap(List::stream).toList());
    }

    private Verdict<List<Answer>> clause(String text) {
        return Pattern.compile("^" + SUNK + "(.*)")
                .matcher(text)
                .results()
                .findFirst()
                .map(sinking -> sunk(sinking.group(1)))
                .orElseGet(() -> named(text, Answer::hit));
    }

    private Verdict<List<Answer>> sunk(String text) {
        return Pattern.compile(
                        "^(?: (?!" + anyName + ")(\\d{1,2}+))?(?: A)?(?: SHIPS?)?(?: AND)?[^\\p{L}\\d]*+(?:AND )?$")
                .matcher(text)
                .results()
                .findFirst()
                .map(bare -> Verdict.accept(Collections.nCopies(times(bare.group(2)), Answer.SUNK)))
                .orElseGet(() -> named(text, Answer::sunk));
    }

    private Verdict<List<Answer>> named(String text, Function<String, Answer> answer) {
        Pattern ships = Pattern.compile(TIMES + anyName);
        String rest = SMALL_WORDS.matcher(ships.matcher(text).replaceAll(" ")).replaceAll(" ");
        return Verdict.accept(text)
                .check(all ->
                        WORD.matcher(rest).results().flatMap(word -> dock.typeNamed(word.group()).refusal().stream()))
                .map(all -> ships.matcher(text)
                        .results()
                        .flatMap(ship ->
                                Collections.nCopies(times(ship.group(1)), answer.apply(spelt(ship.group(2)))).stream())
                        .toList());
    }

    private String spelt(String key) {
        return names.all().stream()
                .filter(name -> name.key().equals(key))
                .findFirst()
                .orElseThrow()
                .text();
    }

    private static int times(@Nullable String number) {
        return Integer.parseInt(requireNonNullElse(number, "1"));
    }
}
