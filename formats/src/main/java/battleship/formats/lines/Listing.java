package battleship.formats.lines;

import battleship.formats.input.LineReader;
import battleship.formats.lines.Word.Kind;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Reason;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a shot log or a fleet file as words. Titles, comments and notes are set aside, and said to be. */
public final class Listing {
    /** More than two for each cell of the largest board, so a file that goes on has a fault before here. */
    private static final int MOST_LINES = 1500;

    private static final int MOST_TOLD = 20;

    /** The words of a line that has content. */
    public record Line(int number, List<Word> words) {}

    public final Vocabulary vocabulary;
    public final List<Line> lines = new ArrayList<>();

    /** The last title, which may head columns. */
    @Nullable
    public Line title;

    private final Dock dock;
    private final List<Message> skipped = new ArrayList<>();
    private int untold;
    private @Nullable HeaderRow header;
    private String titleText = "";
    private @Nullable LineFault numberOrComment;
    private boolean hasLineWithoutHash;

    private Listing(Dock dock) {
        this.dock = dock;
        vocabulary = new Vocabulary(dock.rules());
    }

    public static Listing of(List<String> file, Dock dock) {
        Listing listing = new Listing(dock);
        for (int at = 0; at < file.size() && listing.lines.size() <= MOST_LINES; at++) {
            String line = file.get(at);
            if (!line.isBlank() && !line.startsWith("```")) {
                listing.take(at + 1, line);
            }
        }
        return listing.finished();
    }

    /** At a prompt nothing is a title, and lines have no numbers. */
    public static Listing typed(List<String> typed, Dock dock) {
        Listing listing = new Listing(dock);
        for (String line : typed) {
            listing.lines.add(new Line(0, labelled(listing.withoutComment(0, line, listing.vocabulary.split(line)))));
        }
        return listing.finished();
    }

    public List<Message> skipped() {
        List<Message> told = new ArrayList<>(skipped);
        if (untold > 0) {
            told.add(Message.of("file.skipped-more").with("number", untold));
        }
        return told;
    }

    /** A fault that may come of a line's having been taken for a title, and then that line. */
    public Message withTitle(Message fault) {
        if (title == null) {
            return fault;
        }
        Message taken = Message.of("file.title").with("line", title.number).with("text", titleText);
        return Message.sentences(List.of(fault, taken));
    }

    private void take(int number, String text) {
        if (text.length() > LineReader.LIMIT) {
            throw new LineFault(number, Reason.LIMIT.because(Message.of("file.line-too-long")));
        }
        List<Word> all = vocabulary.split(text);
        HeaderRow names = lines.isEmpty() ? HeaderRow.of(all) : null;
        List<Word> words = names == null ? withoutComment(number, text, all) : all;
        if (names != null || (lines.isEmpty() && !words.isEmpty() && isTitle(words))) {
            header = names == null ? header : names;
            title = new Line(number, words);
            titleText = Text.shortened(text.strip());
            if (names == null) {
                skip(number, titleText);
            } else if (Word.count(words, Kind.UNKNOWN) > 0) {
                skip(
                        number,
                        Word.shown(words.stream()
                                .filter(word -> word.is(Kind.UNKNOWN))
                                .toList()));
            }
        } else if (!words.isEmpty()) {
            HeaderRow columns = header;
            List<Word> row = columns == null
                    ? words
                    : LineFault.at(number, () -> columns.explain(words, note -> skip(number, note)));
            if (!row.isEmpty()) {
                hasLineWithoutHash |= !row.get(0).is(Kind.HASH);
                lines.add(new Line(number, labelled(row)));
            }
        }
    }

    /** A line without a cell is still no title if it looks like a shot or a ship whose cell is badly written. */
    private static boolean isTitle(List<Word> words) {
        int unknown = Word.count(words, Kind.UNKNOWN);
        Word last = words.get(words.size() - 1);
        boolean shot = Word.holdAnAnswer(words) && unknown <= (last.isAnswer() || last.is(Kind.SHIP) ? 1 : 0);
        boolean sinking = Word.count(words, Kind.SUNK) > 0 && Word.count(words, Kind.SHIP) > 0;
        boolean numbers = unknown == 0 && Word.count(words, Kind.NUMBER) > 1 && Word.count(words, Kind.DIRECTION) > 0;
        return !Word.holdACell(words)
                && !shot
                && !sinking
                && !numbers
                && labelled(words).stream().noneMatch(Listing::isPair);
    }

    /** The # of {@code Shot #1} starts no comment. Nor does that of {@code #1 E5 miss}, if every line starts so. */
    private List<Word> withoutComment(int number, String text, List<Word> words) {
        for (int at = 0; at < words.size(); at++) {
            Word word = words.get(at);
            Word next = Word.at(words, at + 1);
            boolean numbers = word.text().equals("#")
                    && next.is(Kind.NUMBER)
                    && next.gap().isEmpty();
            if (!word.is(Kind.HASH) || (numbers && Word.at(words, at - 1).is(Kind.TURN_LABEL))) {
                continue;
            }
            if (!numbers || !Word.holdACell(words.subList(at + 2, words.size()))) {
                skip(number, Text.shortened(text.substring(Math.max(0, text.indexOf(word.text())))));
                return words.subList(0, at);
            }
            if (numberOrComment == null) {
                numberOrComment = LineFault.unreadable(
                        number, Message.of("log.number-or-comment").with("text", "#" + next.text()));
            }
            hasLineWithoutHash |= !words.get(0).is(Kind.HASH);
        }
        return words;
    }

    private void skip(int number, String text) {
        if (skipped.size() < MOST_TOLD) {
            skipped.add(Message.of("file.skipped").with("line", number).with("text", text));
        } else {
            untold++;
        }
    }

    /** Joins each label to what it labels: {@code shot 3}, {@code 3.}, {@code size 4}, {@code row 6 column F}. */
    private static List<Word> labelled(List<Word> words) {
        List<Word> joined = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            Word word = words.get(at);
            Word next = Word.at(words, at + 1);
            Word last = Word.at(joined, joined.size() - 1);
            boolean listed = at == 0 && !word.follows("(") && next.gap().matches("[.)][ |¦].*");
            if (word.is(Kind.TURN_LABEL) && next.is(Kind.HASH, Kind.NO)) {
                continue;
            }
            if (word.span() > 1) {
                // A ship may be called No. 1.
                joined.addAll(words.subList(at, Math.min(at + word.span(), words.size())));
                at += word.span() - 1;
            } else if (word.is(Kind.NUMBER) && (listed || next.is(Kind.CELLS_LABEL))) {
                joined.add(word.as(listed ? Kind.ORDINAL : Kind.SIZE));
            } else if (next.is(Kind.NUMBER) && word.is(Kind.TURN_LABEL, Kind.HASH, Kind.NO, Kind.SIZE_LABEL)) {
                joined.add(next.after(word.gap()).as(word.is(Kind.SIZE_LABEL) ? Kind.SIZE : Kind.ORDINAL));
                at++;
            } else if (next.is(Kind.NUMBER, Kind.LETTER) && word.is(Kind.PLAYER_LABEL)) {
                joined.add(next.after(word.gap()).as(Kind.PLAYER));
                at++;
            } else if (next.is(Kind.NUMBER, Kind.LETTER) && word.is(Kind.ROW_LABEL, Kind.COLUMN_LABEL)) {
                Word label = Word.at(words, at - 2);
                boolean second = label.is(Kind.ROW_LABEL, Kind.COLUMN_LABEL) && !label.is(word.kind());
                if (second && last.is(Kind.NUMBER, Kind.LETTER)) {
                    joined.set(joined.size() - 1, cell(last, next.after(" "), word.is(Kind.ROW_LABEL)));
                } else {
                    joined.add(next.after(word.gap()));
                }
                at++;
            } else {
                joined.add(word);
            }
        }
        return joined;
    }

    /** Two numbers are kept as "column row", until the whole file has shown where they count from. */
    private static Word cell(Word first, Word second, boolean rowIsSecond) {
        if (first.makesACellWith(second)) {
            return first.joined(second);
        }
        String pair = rowIsSecond ? first.meaning() + " " + second.meaning() : second.meaning() + " " + first.meaning();
        return new Word(
                first.is(Kind.NUMBER) ? Kind.CELL : Kind.UNKNOWN,
                first.text() + " " + second.text(),
                first.gap(),
                pair);
    }

    private static boolean isPair(Word word) {
        return word.is(Kind.CELL) && word.meaning().contains(" ");
    }

    private static Cell pair(Word word) {
        String[] numbers = word.meaning().split(" ", -1);
        return new Cell(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
    }

    private Listing finished() {
        if (numberOrComment != null && hasLineWithoutHash) {
            throw numberOrComment;
        }
        Board board = dock.rules().board();
        boolean fromZero = false;
        boolean fromOne = false;
        for (Line line : lines) {
            for (Word word : line.words) {
                fromZero |=
                        isPair(word) && (pair(word).column() == 0 || pair(word).row() == 0);
                fromOne |= isPair(word)
                        && (pair(word).column() == board.columns() || pair(word).row() == board.rows());
            }
        }
        for (Line line : lines) {
            for (int at = 0; at < line.words.size(); at++) {
                Word word = line.words.get(at);
                if (isPair(word) && fromZero == fromOne) {
                    throw LineFault.unreadable(
                            line.number, Message.of("cell.zero-or-one").with("text", word.shown()));
                } else if (isPair(word)) {
                    Cell cell = pair(word).plus(dock.waters().corner()).minus(fromOne ? new Cell(1, 1) : Cell.TOP_LEFT);
                    if (!dock.waters().cells().contains(cell)) {
                        throw new LineFault(
                                line.number,
                                dock.waters()
                                        .missedBy(word.shown(), dock.rules().cellNames()));
                    }
                    line.words.set(
                            at,
                            new Word(
                                    Kind.CELL,
                                    word.text(),
                                    word.gap(),
                                    dock.rules().cellNames().name(cell)));
                }
            }
        }
        return this;
    }
}
