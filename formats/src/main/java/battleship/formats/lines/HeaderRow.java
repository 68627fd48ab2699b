package battleship.formats.lines;

import battleship.formats.lines.Word.Kind;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A table's column names, which say what a field is: a size or a row's number, a sinking or a note. */
final class HeaderRow {
    /** The first of these that a column's name has says what the column holds. */
    private static final List<Kind> TELLING = List.of(
            Kind.NOTE_LABEL,
            Kind.SUNK,
            Kind.MISS,
            Kind.HIT,
            Kind.SIZE_LABEL,
            Kind.PLAYER_LABEL,
            Kind.ROW_LABEL,
            Kind.COLUMN_LABEL,
            Kind.END_LABEL,
            Kind.SHIP_LABEL,
            Kind.UNKNOWN);

    private final char delimiter;
    private final List<List<Word>> names;

    private HeaderRow(char delimiter, List<Word> words) {
        this.delimiter = delimiter;
        names = fields(words, Integer.MAX_VALUE);
    }

    static @Nullable HeaderRow of(List<Word> words) {
        if (Word.holdACell(words) || Word.count(words, Kind.NUMBER) > 0) {
            return null;
        }
        int usual =
                Word.count(words, Kind.CELLS_LABEL, Kind.END_LABEL, Kind.OTHER_LABEL, Kind.ROW_LABEL, Kind.SIZE_LABEL);
        int known = usual + Word.count(words, Kind.TURN_LABEL, Kind.SHIP_LABEL, Kind.NOTE_LABEL, Kind.PLAYER_LABEL);
        for (char delimiter : (",;|" + Vocabulary.WIDE + " ").toCharArray()) {
            HeaderRow header = new HeaderRow(delimiter, words);
            int columns =
                    (int) header.names.stream().filter(name -> !name.isEmpty()).count();
            if (columns > 1) {
                boolean sure = delimiter == ' '
                        ? usual > 0 && Word.count(words, Kind.UNKNOWN) == 0
                        : known > 0 || (columns > 2 && !words.get(0).is(Kind.HASH));
                return sure ? header : null;
            }
        }
        return null;
    }

    /** The row in words that need no header. Its notes are taken out, and handed over. */
    List<Word> explain(List<Word> row, Consumer<String> notes) {
        List<List<Word>> fields = fields(row, names.size());
        List<Word> words = new ArrayList<>();
        List<Word> ordinals = new ArrayList<>();
        boolean sinks = false;
        for (int at = 0; at < fields.size(); at++) {
            fields.set(at, explained(fields.get(at), column(at)));
            sinks |= column(at) != Kind.NOTE_LABEL && Word.count(fields.get(at), Kind.SUNK) > 0;
        }
        boolean afloat = Word.holdAnAnswer(row) && !sinks;
        for (int at = 0; at < fields.size(); at++) {
            List<Word> field = fields.get(at);
            boolean note = column(at) == Kind.NOTE_LABEL;
            boolean ship = field.size() == 1 && field.get(0).is(Kind.SHIP);
            boolean number = field.size() == 1 && field.get(0).is(Kind.NUMBER);
            if ((note && afloat && Word.count(field, Kind.SUNK) > 0)
                    || (column(at) == Kind.UNKNOWN && Word.holdAnAnswer(words) && (number || (ship && afloat)))) {
                throw Word.unreadable(Message.of("file.doubtful-column")
                        .with("text", Word.shown(field))
                        .with("column", Word.shown(names.get(at))));
            }
            if (column(at) == Kind.END_LABEL && Word.count(field, Kind.CELL) == 1 && Word.count(row, Kind.CELL) == 1) {
                throw Word.unreadable(Message.of("file.not-the-first-cell")
                        .with("cell", Word.shown(field))
                        .with("column", Word.shown(names.get(at))));
            }
            // The name of a ship that was only hit may be a guess. That of one that sank, or is placed, is none.
            if (note && !field.isEmpty() && (afloat || !ship)) {
                notes.accept(Word.shown(field));
            } else if (number && column(at) == Kind.ORDINAL) {
                ordinals.add(field.get(0));
            } else {
                words.addAll(field);
            }
        }
        if (!ordinals.isEmpty()) {
            // A column called "no" may be the cell's own number.
            boolean needed = !Word.holdACell(words) && Word.count(words, Kind.ROW_LABEL) == 0;
            words.add(
                    0,
                    needed ? ordinals.get(ordinals.size() - 1) : ordinals.get(0).as(Kind.ORDINAL));
        }
        return words;
    }

    private static List<Word> explained(List<Word> written, Kind column) {
        List<Word> field = new ArrayList<>(written);
        // Data tools write 5.0 in a column that has an empty field.
        if (field.size() == 2
                && field.get(0).is(Kind.NUMBER)
                && (field.get(1).gap() + field.get(1).text()).equals(".0")) {
            field.remove(1);
        }
        if (field.isEmpty()) {
            return field;
        }
        Word first = field.get(0);
        Word label = new Word(column, first.text(), first.gap(), "");
        String only = field.size() == 1 && first.name().isEmpty() ? first.text() : "";
        boolean yes = (first.is(Kind.YES) && field.size() == 1)
                || List.of("X", "Y", "✓").contains(only);
        boolean no =
                (first.is(Kind.NO) && field.size() == 1) || List.of("N", "0").contains(only);
        if (label.isAnswer() && !Word.holdAnAnswer(field)) {
            if (no) {
                return column == Kind.HIT ? List.of(label.as(Kind.NO_HITS)) : List.of();
            } else if (yes || (column != Kind.HIT && only.equals("1"))) {
                return List.of(label);
            }
            field.add(column == Kind.HIT && first.is(Kind.NUMBER) ? 1 : 0, label);
        } else if (column == Kind.PLAYER_LABEL) {
            return List.of(new Word(Kind.PLAYER, Word.shown(field), first.gap(), Word.shown(field)));
        } else if (label.is(Kind.SIZE_LABEL, Kind.ROW_LABEL, Kind.COLUMN_LABEL)
                && field.size() == 1
                && first.is(Kind.NUMBER, Kind.LETTER)) {
            field.add(0, label);
        }
        return field;
    }

    private Kind column(int at) {
        List<Word> name = names.get(at);
        String text = Word.shown(name);
        if (text.equals("X") || text.equals("Y")) {
            return text.equals("X") ? Kind.COLUMN_LABEL : Kind.ROW_LABEL;
        }
        if (Word.count(name, Kind.MISS, Kind.HIT, Kind.SUNK) > 1) {
            return Kind.OTHER_LABEL;
        }
        // A data tool gives its rows' numbers no name.
        boolean ordinal = text.equals("N")
                || (at == 0 && name.isEmpty())
                || Word.count(name, Kind.TURN_LABEL, Kind.NO, Kind.HASH) > 0;
        for (Kind kind : TELLING) {
            if (Word.count(name, kind) > 0 && !(ordinal && kind == Kind.SHIP_LABEL)) {
                return kind;
            }
        }
        return ordinal ? Kind.ORDINAL : Kind.OTHER_LABEL;
    }

    /** A delimiter between quotation marks is part of its field. The last field takes all that is left. */
    private List<List<Word>> fields(List<Word> words, int most) {
        List<List<Word>> fields = new ArrayList<>();
        fields.add(new ArrayList<>());
        boolean spaces = delimiter == ' ' || delimiter == Vocabulary.WIDE;
        boolean quoted = false;
        for (Word word : words) {
            for (char mark : word.gap().toCharArray()) {
                quoted ^= mark == '"';
                boolean parts = spaces
                        ? (mark == delimiter || mark == Vocabulary.WIDE)
                                && !fields.get(fields.size() - 1).isEmpty()
                        : mark == delimiter;
                if (parts && !quoted && fields.size() < most) {
                    fields.add(new ArrayList<>());
                }
            }
            fields.get(fields.size() - 1).add(word);
        }
        return fields;
    }
}
