package battleship.formats.lines;

import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * A word of a line.
 *
 * @param kind what sort of word it is
 * @param text as it was written, in capitals
 * @param gap the spaces and punctuation before it
 * @param meaning a cell's name, a number's digits, or the name of a ship, a {@code Direction} or an {@code Echo}
 * @param language the tag of the language that has it, unless that is English
 * @param name a ship's name that starts here but may as well be ordinary words, such as I or B2; or nothing
 * @param span how many words that name has
 */
public record Word(Kind kind, String text, String gap, String meaning, String language, String name, int span) {
    public enum Kind {
        CELL,
        LETTER,
        NUMBER,
        /** A number that is surely that of a shot or a row. */
        ORDINAL,
        /** A number that is surely a ship's size. */
        SIZE,
        SHIP,
        DIRECTION,
        MISS,
        HIT,
        SUNK,
        NO_HITS,
        /** The answer to a scan. */
        ECHO,
        PLAYER,
        YES,
        NO,
        /** A {@code #} or {@code //}. */
        HASH,
        TO,
        FILLER,
        // These say what the word beside them is, or what a column holds.
        TURN_LABEL,
        SIZE_LABEL,
        CELLS_LABEL,
        SHIP_LABEL,
        ROW_LABEL,
        COLUMN_LABEL,
        NOTE_LABEL,
        PLAYER_LABEL,
        /** Of a ship's cell that is not its first. */
        END_LABEL,
        OTHER_LABEL,
        UNKNOWN
    }

    /** Stands before a line's first word and after its last. */
    public static final Word EDGE = new Word(Kind.FILLER, "", "", "");

    public Word(Kind kind, String text, String gap, String meaning) {
        this(kind, text, gap, meaning, "", "", 0);
    }

    public Word as(Kind other) {
        return new Word(other, text, gap, meaning);
    }

    public Word after(String otherGap) {
        return new Word(kind, text, otherGap, meaning, language, name, span);
    }

    public boolean is(Kind... kinds) {
        for (Kind one : kinds) {
            if (one == kind) {
                return true;
            }
        }
        return false;
    }

    public boolean isAnswer() {
        return is(Kind.MISS, Kind.HIT, Kind.SUNK, Kind.NO_HITS, Kind.ECHO);
    }

    /** Whether the word only makes a sentence of the others. */
    public boolean isFiller() {
        return is(Kind.FILLER, Kind.TO, Kind.TURN_LABEL, Kind.CELLS_LABEL, Kind.SHIP_LABEL, Kind.OTHER_LABEL);
    }

    /** Whether any of these marks stands before it. */
    public boolean follows(String marks) {
        return gap.chars().anyMatch(mark -> marks.indexOf(mark) >= 0);
    }

    public int number() {
        return Integer.parseInt(meaning);
    }

    /** The cell that a letter and a number make, in either order. */
    public Word joined(Word next) {
        String cell = is(Kind.LETTER) ? meaning + next.meaning : next.meaning + meaning;
        return new Word(Kind.CELL, text + next.gap + next.text, gap, cell);
    }

    public boolean makesACellWith(Word next) {
        return is(Kind.LETTER) ? next.is(Kind.NUMBER) : is(Kind.NUMBER) && next.is(Kind.LETTER);
    }

    public String shown() {
        return Text.shortened(text);
    }

    public static Word at(List<Word> words, int at) {
        return at >= 0 && at < words.size() ? words.get(at) : EDGE;
    }

    public static int count(List<Word> words, Kind... kinds) {
        int count = 0;
        for (Word word : words) {
            count += word.is(kinds) ? 1 : 0;
        }
        return count;
    }

    public static boolean holdAnAnswer(List<Word> words) {
        return words.stream().anyMatch(Word::isAnswer);
    }

    public static boolean holdACell(List<Word> words) {
        for (int at = 0; at < words.size(); at++) {
            if (words.get(at).is(Kind.CELL) || words.get(at).makesACellWith(at(words, at + 1))) {
                return true;
            }
        }
        return false;
    }

    /** The words, with the doubtful name that starts at one of them taken for a name. */
    public static List<Word> withName(List<Word> words, int at) {
        Word first = words.get(at);
        List<Word> named = new ArrayList<>(words.subList(0, at));
        named.add(new Word(Kind.SHIP, first.name, first.gap, first.name));
        named.addAll(words.subList(Math.min(at + first.span, words.size()), words.size()));
        return named;
    }

    public static String shown(List<Word> words) {
        StringBuilder text = new StringBuilder();
        for (Word word : words) {
            text.append(text.length() == 0 ? "" : word.gap).append(word.text);
        }
        return Text.shortened(text.toString().replace(Vocabulary.WIDE, ' '));
    }

    public static RefusedException unreadable(Message cause) {
        return new RefusedException(Reason.UNREADABLE.because(cause));
    }
}
