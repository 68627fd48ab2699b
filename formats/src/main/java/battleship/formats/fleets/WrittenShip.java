package battleship.formats.fleets;

import static battleship.formats.lines.Word.unreadable;

import battleship.formats.lines.Vocabulary;
import battleship.formats.lines.Word;
import battleship.formats.lines.Word.Kind;
import battleship.rules.Direction;
import battleship.rules.RefusedException;
import battleship.rules.ShipType;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to take the words about a ship. A letter by itself may be a direction or part of a cell, and a number a
 * size or part of a cell, so there may be several.
 *
 * @param name the ship's, or nothing
 * @param size the number that is its size
 * @param direction the word or the letter that is its direction
 * @param cells the cells, in the order written
 */
record WrittenShip(
        String name, @Nullable Word size, @Nullable Word direction, List<Word> cells) {
    /** Each way in which all of the words fit. */
    static List<WrittenShip> readings(List<Word> written, Initials initials, Dock dock) {
        List<Word> words = new ArrayList<>(written);
        words.removeIf(word -> word.isFiller() || word.is(Kind.ORDINAL, Kind.PLAYER) || isSecondEnd(word, written));
        for (Word word : words) {
            if (!word.is(Kind.CELL, Kind.LETTER, Kind.NUMBER, Kind.SIZE, Kind.SHIP, Kind.DIRECTION)) {
                throw unknown(word, dock);
            }
        }
        if (Word.count(words, Kind.DIRECTION) > 1) {
            throw unreadable(Message.of("place.several-directions"));
        }
        // A row's own number comes before its size.
        if (Word.at(words, 0).is(Kind.NUMBER)
                && Word.count(words, Kind.CELL) > 0
                && Word.count(words, Kind.NUMBER, Kind.SIZE) == 2
                && words.stream()
                        .noneMatch(word ->
                                word.is(Kind.LETTER) && initials.of(word.text()).isEmpty())) {
            words.remove(0);
        }
        List<WrittenShip> readings = new ArrayList<>();
        for (int size : choices(words, Kind.NUMBER)) {
            for (int direction : choices(words, Kind.LETTER)) {
                // A letter and the number after it are a cell, unless they are a direction and a size.
                boolean cell = (Word.at(words, size - 1).is(Kind.LETTER) && size - 1 != direction)
                        || (direction >= 0 && Word.at(words, direction + 1).is(Kind.NUMBER) && size - 1 != direction);
                if (!cell
                        && (direction < 0
                                || !initials.of(words.get(direction).text()).isEmpty())) {
                    reading(words, size, direction, readings);
                }
            }
        }
        if (readings.isEmpty()) {
            throw whyNone(words, dock);
        }
        return readings;
    }

    /** The label in {@code start A1 end A5}. */
    private static boolean isSecondEnd(Word word, List<Word> words) {
        return word.is(Kind.END_LABEL) && Word.count(words, Kind.CELL) > 1;
    }

    boolean hasSizeAndInitial() {
        return size != null && size.is(Kind.NUMBER) && direction != null && direction.is(Kind.LETTER);
    }

    List<Direction> directions(Initials initials) {
        if (direction == null) {
            return List.of();
        }
        return direction.is(Kind.LETTER)
                ? initials.of(direction.text())
                : List.of(Direction.valueOf(direction.meaning()));
    }

    /**
     * Where two readings place different ships, the one with more weight is meant, and with equal weights neither is.
     *
     * @param sizesAreUsual whether other lines surely have a size and an initial
     */
    int weight(int shipSize, boolean sizesAreUsual) {
        // Other initials, such as E for east, are as often the board's letters.
        if (direction != null && direction.is(Kind.LETTER) && !"UDLRHV".contains(direction.text())) {
            return sizesAreUsual && size != null ? 1 : -1;
        }
        if (size != null && direction != null && hasSizeAndInitial()) {
            // H1 H 2 is 2 H1 H the other way round.
            boolean usualOrder = size.number() == 2
                    && "HV".contains(direction.text())
                    && inner(cells.get(0)).isEmpty();
            return sizesAreUsual ? 2 : usualOrder ? 1 : 0;
        }
        if (cells.size() != 2 || direction != null) {
            return 0;
        }
        String inner = inner(cells.get(0));
        if (!inner.equals(inner(cells.get(1)))) {
            return shipSize == 2 ? 0 : -1;
        }
        // In H-3 H-5, what parts the cells is not what lies inside each.
        if (!inner.equals(cells.get(1).gap())) {
            return 3;
        }
        return shipSize == 2 && Character.isLetter(cells.get(0).text().codePointAt(0)) ? 1 : 0;
    }

    private static String inner(Word cell) {
        return cell.text().replaceAll("[\\p{L}\\d]", "");
    }

    /** None of the words of a kind, or one that is near either end. */
    private static List<Integer> choices(List<Word> words, Kind kind) {
        List<Integer> choices = new ArrayList<>(List.of(-1));
        for (int at = 0; at < words.size(); at++) {
            if (words.get(at).is(kind) && (at < 5 || at >= words.size() - 3)) {
                choices.add(at);
            }
        }
        return choices;
    }

    private static void reading(List<Word> words, int sizeAt, int directionAt, List<WrittenShip> readings) {
        String name = "";
        Word size = null;
        Word direction = null;
        List<Word> cells = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            Word word = words.get(at);
            Word before = Word.at(words, at - 1);
            if ((at == sizeAt || word.is(Kind.SIZE)) && size == null) {
                size = word;
            } else if ((at == directionAt || word.is(Kind.DIRECTION)) && direction == null) {
                direction = word;
            } else if (word.is(Kind.SHIP) && name.isEmpty()) {
                name = word.meaning();
            } else if (word.is(Kind.CELL)) {
                cells.add(word);
            } else if (at == sizeAt || at == directionAt) {
                return;
            } else if (word.makesACellWith(Word.at(words, at + 1)) && at + 1 != sizeAt && at + 1 != directionAt) {
                cells.add(word.joined(words.get(++at)));
            } else if (word.is(Kind.NUMBER)
                    && before.is(Kind.CELL)
                    && word.gap().length() == 1
                    && word.follows(Vocabulary.DASHES)) {
                // A1-5
                String end = before.meaning().replaceAll("\\d", "") + word.meaning();
                cells.add(new Word(Kind.CELL, end, word.gap(), end));
            } else {
                return;
            }
        }
        if (!cells.isEmpty()) {
            readings.add(new WrittenShip(name, size, direction, cells));
        }
    }

    private static RefusedException whyNone(List<Word> words, Dock dock) {
        int letters = Word.count(words, Kind.LETTER);
        if (Word.count(words, Kind.CELL) == 0 && Word.count(words, Kind.NUMBER) > letters + (letters == 1 ? 0 : 1)) {
            return unreadable(Message.of("cell.two-numbers"));
        }
        if (!Word.holdACell(words)) {
            return unreadable(Message.of("cell.none")
                    .with("range", dock.waters().extent(dock.rules().cellNames())));
        }
        Word stray = Word.EDGE;
        for (Word word : words) {
            boolean spare = Word.count(words, Kind.SHIP) > 1
                    ? word.is(Kind.SHIP)
                    : word.is(Kind.LETTER, Kind.NUMBER, Kind.SIZE);
            stray = spare ? word : stray;
        }
        return unreadable(Message.of("place.left-over").with("word", stray.shown()));
    }

    private static RefusedException unknown(Word word, Dock dock) {
        return unreadable(Message.of("place.unknown-word")
                .with("word", word.shown())
                .withTexts(
                        "ships",
                        dock.rules().shipTypes().stream().map(ShipType::name).toList()));
    }
}
