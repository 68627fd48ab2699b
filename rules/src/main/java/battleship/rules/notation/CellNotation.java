package battleship.rules.notation;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.game.Setup;
import battleship.rules.placing.Dock;
import battleship.rules.placing.Waters;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads cells however people type them, and never reads one cell as another. */
public final class CellNotation {
    private static final String SEPARATOR = "[ ,;:./()\\[\\]|'\"\\p{Pd}、。،]";

    /** A letter belongs to the number that it touches: {@code 2 H1} is a 2 and the cell H1, and never the cell 2H. */
    private static final Pattern CELL = Pattern.compile(
            "(?<!\\p{L})\\p{L}%1$s*+\\d++|(?<!\\d)\\d++(?:\\p{L}|%1$s++\\p{L}(?!\\d))(?!\\p{L})".formatted(SEPARATOR));

    private static final Pattern BETWEEN_WORDS = Pattern.compile(SEPARATOR);

    private final Waters board;
    private final CellNames labels;

    private CellNotation(Waters board, CellNames labels) {
        this.board = board;
        this.labels = labels;
    }

    public static CellNotation of(Rules rules) {
        return of(Dock.empty(rules));
    }

    public static CellNotation of(Setup setup) {
        return new CellNotation(setup.chart(), setup.rules().cellNames());
    }

    public static CellNotation of(Dock dock) {
        return new CellNotation(dock.waters(), dock.rules().cellNames());
    }

    public Verdict<Cell> cell(String typed) {
        return cells(typed)
                .then(cells -> Expect.one(
                        cells,
                        this::noCell,
                        (one, other) -> Reason.UNREADABLE.because(Message.of("cell.two")
                                .with("one", labels.name(one))
                                .with("other", labels.name(other)))));
    }

    /** One cell or more, and nothing else. */
    public Verdict<List<Cell>> cells(String typed) {
        return Verdict.accept(Text.key(typed))
                .check(this::foreignLetters)
                .check(key -> otherWords(key)
                        .map(word -> Reason.UNREADABLE.because(Message.of("cell.unreadable")
                                .with("word", Text.shortened(word))
                                .with("range", board.extent(labels)))))
                .then(this::cellsAmongWords);
    }

    /** The cells in a {@linkplain Text#key key}, of which there must be at least one. */
    private Verdict<List<Cell>> cellsAmongWords(String key) {
        List<String> names = CELL.matcher(key)
                .results()
                .map(MatchResult::group)
                .map(CellNotation::name)
                .toList();
        return Expect.some(names, this::noCell)
                .then(given -> Verdict.all(given.stream().map(this::onTheBoard).toList()));
    }

    /** What is left of a key without its cells. */
    private static Stream<String> otherWords(String key) {
        return BETWEEN_WORDS.splitAsStream(CELL.matcher(key).replaceAll(" ")).filter(not(String::isEmpty));
    }

    /** A Cyrillic В looks like B, but is the third letter of its alphabet: neither can safely be read as the other. */
    private Stream<Refusal> foreignLetters(String key) {
        return Text.letters(key)
                .filter(not(labels.letters().each()::contains))
                .map(letter -> Reason.UNREADABLE.because(labels.letters().lack(letter)));
    }

    /** The letter, and then the number without its leading zeros. */
    private static String name(String typed) {
        return Text.letters(typed).collect(joining()) + typed.replaceAll("\\D|(?<!\\d)0+(?=\\d)", "");
    }

    private Verdict<Cell> onTheBoard(String name) {
        return Verdict.found(
                labels.cell(name).filter(board.cells()::contains), () -> board.missedBy(Text.shortened(name), labels));
    }

    private Refusal noCell() {
        return Reason.UNREADABLE.because(Message.of("cell.none").with("range", board.extent(labels)));
    }
}
