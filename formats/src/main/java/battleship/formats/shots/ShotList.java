package battleship.formats.shots;

import static battleship.formats.lines.Word.unreadable;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import battleship.formats.lines.LineFault;
import battleship.formats.lines.Listing;
import battleship.formats.lines.Vocabulary;
import battleship.formats.lines.Word;
import battleship.formats.lines.Word.Kind;
import battleship.rules.Reason;
import battleship.rules.Turn;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Divides a log's lines into shots, and makes sure that they are one player's, in the order fired. */
final class ShotList {
    private static final String COLUMN_GAPS = "|" + Vocabulary.WIDE;

    private final Listing listing;
    private final Dock dock;
    private final List<Listing.Line> shots = new ArrayList<>();
    private boolean lastLineHadSeveral;

    private ShotList(Listing listing, Dock dock) {
        this.listing = listing;
        this.dock = dock;
    }

    static List<WrittenShot> read(Listing listing, Dock dock) {
        ShotList list = new ShotList(listing, dock);
        for (Listing.Line line : listing.lines) {
            LineFault.at(line.number(), () -> list.take(line));
        }
        list.checkNoPairs();
        List<WrittenShot> read = new ArrayList<>();
        int latest = 0;
        Word player = Word.EDGE;
        for (Listing.Line words : list.shots) {
            WrittenShot shot = LineFault.at(words.number(), () -> new WrittenShot(words.number(), words.words(), dock));
            if (shot.player.is(Kind.PLAYER)
                    && player.is(Kind.PLAYER)
                    && !shot.player.meaning().equals(player.meaning())) {
                throw LineFault.unreadable(shot.line, Message.of("log.two-players"));
            }
            // The order changes the odds: a ship sinks at its last hit.
            if (shot.number >= 0 && shot.number < latest) {
                throw new LineFault(
                        shot.line,
                        Reason.MEANINGLESS.because(Message.of("log.out-of-order")
                                .with("number", shot.number)
                                .with("earlier", latest)));
            }
            player = shot.player.is(Kind.PLAYER) ? shot.player : player;
            latest = Math.max(latest, shot.number);
            read.add(shot);
        }
        return read;
    }

    private boolean take(Listing.Line line) {
        List<Word> words = withCells(withNames(line.words()));
        if (continuesTheLast(words)) {
            List<Word> last = shots.get(shots.size() - 1).words();
            if (last.get(last.size() - 1).is(Kind.SUNK) && Word.count(words, Kind.SHIP) > 0) {
                last.remove(last.size() - 1);
            }
            last.add(words.get(0).after("; "));
            last.addAll(words.subList(1, words.size()));
            shots.set(shots.size() - 1, new Listing.Line(line.number(), last));
            return true;
        }
        int start = 0;
        boolean aimed = false;
        boolean answered = false;
        for (int at = 0; at < words.size(); at++) {
            if (words.get(at).is(Kind.CELL) && answered) {
                int cut = startOfShot(words, start, at);
                checkOnePlayer(words.subList(start, cut), words.subList(cut, words.size()));
                shots.add(new Listing.Line(line.number(), new ArrayList<>(words.subList(start, cut))));
                start = cut;
                answered = false;
            }
            aimed |= words.get(at).is(Kind.CELL);
            answered |= aimed
                    && (words.get(at).isAnswer() || (Word.at(words, at + 1).follows(";") && leads(words, start)));
        }
        lastLineHadSeveral = start > 0;
        return shots.add(new Listing.Line(line.number(), new ArrayList<>(words.subList(start, words.size()))));
    }

    /** Two shots on every line of a file are a turn of each player, whatever parts them. The last turn may be half over. */
    private void checkNoPairs() {
        Map<Integer, Long> byLine = shots.stream().collect(groupingBy(Listing.Line::number, TreeMap::new, counting()));
        List<Long> counts = List.copyOf(byLine.values());
        int pairs = Collections.frequency(counts, 2L);
        boolean throughout = pairs == counts.size() || (pairs == counts.size() - 1 && counts.get(pairs) == 1);
        if (throughout
                && pairs > (listing.title == null ? 1 : 0)
                && dock.rules().turn() != Turn.SALVO) {
            throw LineFault.unreadable(shots.get(0).number(), Message.of("log.two-players"));
        }
    }

    /** Whether a shot has its answer before its cell. */
    private static boolean leads(List<Word> words, int start) {
        int at = start;
        while (!words.get(at).is(Kind.CELL) && !words.get(at).isAnswer()) {
            at++;
        }
        return words.get(at).isAnswer();
    }

    /** An answer or a sinking may have a line of its own. After a volley of Salvo, it could belong to any shot. */
    private boolean continuesTheLast(List<Word> words) {
        if (shots.isEmpty() || Word.count(words, Kind.CELL, Kind.ORDINAL) > 0 || !Word.holdAnAnswer(words)) {
            return false;
        }
        List<Word> last = shots.get(shots.size() - 1).words();
        boolean oneOfSeveral =
                lastLineHadSeveral || (dock.rules().turn() == Turn.SALVO && Word.count(last, Kind.CELL) == 1);
        return Word.holdAnAnswer(last)
                ? Word.count(words, Kind.SUNK) > 0
                        && !words.get(0).is(Kind.NUMBER)
                        && !oneOfSeveral
                        && last.size() < 100
                : !last.isEmpty();
    }

    /** Where the shot at a cell starts: at a semicolon, or else with the number and the small words before the cell. */
    private static int startOfShot(List<Word> words, int earlier, int cell) {
        for (int at = cell; !words.get(at).is(Kind.CELL) || at == cell; at--) {
            List<Word> before = words.subList(earlier, at);
            if (words.get(at).follows(";")
                    && Word.holdAnAnswer(before)
                    && !words.get(cell).follows(";")) {
                return at;
            }
        }
        int start = cell;
        while (words.get(start - 1).isFiller() || words.get(start - 1).is(Kind.ORDINAL, Kind.PLAYER)) {
            start--;
        }
        Word before = words.get(start - 1);
        boolean numbered = words.get(earlier).is(Kind.NUMBER, Kind.ORDINAL);
        int apart = strength(before) - strength(words.get(start));
        return before.is(Kind.NUMBER) && (apart > 0 || (apart == 0 && numbered)) ? start - 1 : start;
    }

    private static int strength(Word word) {
        return word.follows(COLUMN_GAPS) ? 2 : word.follows(",;") ? 1 : 0;
    }

    /** Shots side by side are two players' if they stand in headed columns, or share a number as moves of chess do. */
    private void checkOnePlayer(List<Word> shot, List<Word> rest) {
        Word next = rest.get(0);
        boolean shareANumber = shot.get(0).is(Kind.NUMBER, Kind.ORDINAL)
                && !next.is(Kind.NUMBER, Kind.ORDINAL)
                && dock.rules().turn() == Turn.ONE_SHOT;
        List<Word> title = listing.title == null ? List.of() : listing.title.words();
        boolean headed = Word.count(title, Kind.PLAYER, Kind.PLAYER_LABEL) > 1
                || (title.size() > 1 && next.follows(COLUMN_GAPS));
        for (Word heading : title) {
            headed |= (heading.follows(",") && next.follows(",")) || (heading.follows(";") && next.follows(";"));
        }
        if (shareANumber || headed) {
            throw unreadable(Message.of("log.two-players"));
        }
    }

    /** A name that could be something else is a name where one is due: after the answer, or after another name. */
    private List<Word> withNames(List<Word> written) {
        List<Word> words = new ArrayList<>(written);
        Word before = Word.EDGE;
        boolean aimed = false;
        for (int at = 0; at < words.size(); at++) {
            Word word = words.get(at);
            boolean alone = word.is(Kind.LETTER) && aimed && !word.makesACellWith(Word.at(words, at + 1));
            String singular = word.text().endsWith("S")
                    ? word.text().substring(0, word.text().length() - 1)
                    : "";
            boolean verb = word.isAnswer()
                    && (before.is(Kind.SHIP) || Word.at(words, at - 2).is(Kind.NUMBER));
            boolean due = aimed && before.is(Kind.HIT, Kind.SUNK, Kind.SHIP) && !verb;
            if (!word.name().isEmpty() && (due || alone || word.is(Kind.SHIP))) {
                words = Word.withName(words, at);
            } else if (word.is(Kind.UNKNOWN) && listing.vocabulary.isOwn(singular)) {
                words.set(at, new Word(Kind.SHIP, word.text(), word.gap(), singular));
            }
            aimed |= word.is(Kind.CELL) || Word.at(words, at - 1).makesACellWith(word);
            before = words.get(at).isFiller() ? before : words.get(at);
        }
        return words;
    }

    /** Joins letters to the numbers beside them. Of the letters that are left, A and I are words. */
    private List<Word> withCells(List<Word> words) {
        List<Word> joined = new ArrayList<>();
        // The last of the letters and numbers that alternate from here on.
        int end = 0;
        for (int at = 0; at < words.size(); at++) {
            end = Math.max(end, at);
            while (Word.at(words, end).makesACellWith(Word.at(words, end + 1))) {
                end++;
            }
            Word word = words.get(at);
            Word next = Word.at(words, at + 1);
            Word third = Word.at(words, at + 2);
            if (Word.at(words, at - 1).is(Kind.HIT, Kind.SUNK, Kind.SHIP)
                    && next.is(Kind.SHIP)
                    && word.text().matches("\\d+X")) {
                joined.add(new Word(
                        Kind.NUMBER, word.text(), word.gap(), word.meaning().substring(1)));
            } else if (word.text().equals("×") || (word.text().equals("X") && next.is(Kind.SHIP) && at > 0)) {
                joined.add(word.as(Word.at(words, at - 1).is(Kind.NUMBER) ? Kind.FILLER : Kind.UNKNOWN));
            } else if (word.makesACellWith(next)
                    && !(next.text().equals("X") && third.is(Kind.SHIP))
                    && !(word.is(Kind.NUMBER) && next.text().equals("I") && third.is(Kind.FILLER, Kind.TURN_LABEL))
                    && !numbersTheShot(words, at, end)) {
                joined.add(word.joined(next));
                at++;
            } else if (word.is(Kind.LETTER) && word.text().equals("I")) {
                joined.add(word.as(Kind.PLAYER));
            } else {
                joined.add(
                        word.is(Kind.LETTER) && word.text().equals("A") && !next.is(Kind.CELL)
                                ? word.as(Kind.FILLER)
                                : word);
            }
        }
        return joined;
    }

    /** In {@code 5 E 1} the letter could go with either number, unless the first is that of the shot that is due. */
    private boolean numbersTheShot(List<Word> words, int at, int end) {
        if (!words.get(at).is(Kind.NUMBER) || (end - at) % 2 == 1) {
            return false;
        }
        Word letter = words.get(at + 1);
        Word second = words.get(at + 2);
        boolean due = words.get(at).number() == shots.size() + 1;
        // The last number counts a volley's hits.
        if (Word.at(words, end + 1).is(Kind.HIT)
                && (end > at + 2
                        || Word.at(words, at - 1).is(Kind.CELL, Kind.NUMBER)
                        || (!due && strength(second) > strength(letter)))) {
            return false;
        }
        if (at == 0 && letter.gap().equals(second.gap()) && !due) {
            throw unreadable(Message.of("log.doubtful-cell")
                    .with("one", words.get(at).joined(letter).meaning())
                    .with("other", letter.joined(second).meaning())
                    .with("number", shots.size() + 1));
        }
        return true;
    }
}
