package battleship.rules.notation;

import static battleship.rules.notation.CellNotation.SEPARATOR;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import battleship.rules.Cell;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.game.Call;
import battleship.rules.game.Mark;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The shots and volleys at one fleet, as someone playing on paper keeps them.
 *
 * @param rules the rule set
 * @param said in the order fired, with the ships' names as they were said
 */
public record ShotLog(Rules rules, List<Call> said) {

    private static final List<Pattern> BETWEEN_SHOTS =
            Stream.of(";", ",", " (?=\\p{L}\\d)").map(Pattern::compile).toList();

    /** {@code 5 E 1}, whose letter could go with either number. */
    private static final Pattern LETTER_BETWEEN_NUMBERS =
            Pattern.compile("^[ \"|]*+(\\d{1,2})(%1$s++)(\\p{L})\\2(\\d{1,2})(?!\\w)".formatted(SEPARATOR));

    public static ShotLog empty(Rules rules) {
        return new ShotLog(rules, List.of());
    }

    /** The shots with the fleet's own names for its ships. A Patrol Boat anywhere makes every Destroyer one of 3. */
    public List<Call> calls() {
        String names = said.stream()
                .flatMap(call -> call.hits().stream())
                .flatMap(hit -> hit.ship().stream())
                .collect(joining(","));
        return said.stream()
                .map(new ShipNames(rules, rules.fleet(), Text.key(names))::translated)
                .toList();
    }

    /** The log with the line's shot added, or its several shots. */
    public Verdict<ShotLog> then(String line) {
        return Vocabulary.read(line, rules, this::withLine);
    }

    private Verdict<ShotLog> withLine(String key) {
        List<List<String>> divisions = Stream.concat(
                        Stream.of(List.of(key)),
                        BETWEEN_SHOTS.stream()
                                .map(between -> List.of(between.split(key)))
                                .filter(shots -> !shots.isEmpty())
                                .filter(shots -> shots.stream().allMatch(CallNotation::holdsAShot)))
                .toList();
        return Readings.first(divisions.stream().map(this::withEach))
                .orElseGet(() -> withEach(Collections.max(divisions, comparingInt(List::size))));
    }

    public Verdict<ShotLog> undo() {
        return Expect.some(said, () -> Reason.NOT_NOW.because(Message.of("log.nothing-to-undo")))
                .map(shots -> new ShotLog(rules, shots.subList(0, shots.size() - 1)));
    }

    public Mark mark(Cell cell) {
        return at(cell).findAny().map(Call::mark).orElse(Mark.UNTRIED);
    }

    private Verdict<ShotLog> withEach(List<String> shots) {
        Verdict<ShotLog> log = Verdict.accept(this);
        for (String shot : shots) {
            log = log.then(soFar -> soFar.with(shot.strip()));
        }
        return log;
    }

    private Verdict<ShotLog> with(String key) {
        return read(key)
                .check(call -> call.cells().stream()
                        .flatMap(this::at)
                        .map(earlier -> Reason.REPEAT.because(Message.of("log.repeat")
                                .with("shot", call.said(rules.cellNames()))
                                .with("earlier", earlier.said(rules.cellNames())))))
                .map(call -> new ShotLog(
                        rules, Stream.concat(said.stream(), Stream.of(call)).toList()));
    }

    /** What is no single shot may be a volley with its total. */
    private Verdict<Call> read(String key) {
        Verdict<Call> shot = new CallNotation(rules).asSaid(key).check(call -> doubtfulNumbers(key));
        return shot.match(
                Verdict::accept, noShot -> new TotalNotation(rules).asSaid(key).orElse(shot));
    }

    /** The first of two numbers is surely the shot's only when it is the one that comes next. */
    private Stream<Refusal> doubtfulNumbers(String key) {
        return LETTER_BETWEEN_NUMBERS
                .matcher(key)
                .results()
                .filter(found -> Integer.parseInt(found.group(1)) != said.size() + 1)
                .map(found -> Reason.UNREADABLE.because(Message.of("log.doubtful-cell")
                        .with("one", found.group(3) + found.group(1))
                        .with("other", found.group(3) + found.group(4))
                        .with("number", said.size() + 1)));
    }

    private Stream<Call> at(Cell cell) {
        return said.stream().filter(call -> call.cells().contains(cell));
    }
}
