package battleship.formats.shots;

import static battleship.formats.lines.Word.unreadable;

import battleship.formats.lines.Edition;
import battleship.formats.lines.Vocabulary;
import battleship.formats.lines.Word;
import battleship.formats.lines.Word.Kind;
import battleship.rules.Cell;
import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.Result;
import battleship.rules.ShipType;
import battleship.rules.Turn;
import battleship.rules.game.Scan;
import battleship.rules.notation.CellNotation;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One shot, volley or scan of a log, with its ships as they were called. Every one of its words has to fit. */
final class WrittenShot {
    /** A hit or a sinking. The ship's name may be empty, and its size 0. */
    record Told(Result result, String name, int size) {}

    final int line;
    final List<Cell> cells = new ArrayList<>();
    final List<Told> told = new ArrayList<>();
    int hits;

    /** Only a scan has one. */
    Optional<Scan.Echo> echo = Optional.empty();

    /** The number that it was given, or -1. */
    int number = -1;

    /** Who is said to have fired, if anyone. */
    Word player = Word.EDGE;

    private final Dock dock;
    private final List<Word> cellWords = new ArrayList<>();

    /** What is left when the number, the player, the cells and the fillers have been taken. */
    private final List<Word> answer = new ArrayList<>();

    WrittenShot(int line, List<Word> words, Dock dock) {
        this.line = line;
        this.dock = dock;
        sort(words);
        if (cellWords.isEmpty() && Word.count(words, Kind.NUMBER) > 1) {
            throw unreadable(Message.of("cell.two-numbers"));
        }
        if (!Word.holdAnAnswer(answer)) {
            throw unreadable(Message.of("log.no-answer").with("text", Word.shown(words)));
        }
        CellNotation notation = CellNotation.of(dock);
        for (Word word : cellWords.isEmpty() ? List.of(Word.EDGE) : cellWords) {
            Cell cell = notation.cell(word.meaning()).orElseThrow();
            if (cells.contains(cell)) {
                throw new RefusedException(
                        Reason.REPEAT.because(Message.of("aim.twice-in-volley").with("cell", word.meaning())));
            }
            cells.add(cell);
        }
        for (Word word : answer) {
            if (!word.isAnswer() && !word.is(Kind.SHIP, Kind.SIZE, Kind.NUMBER, Kind.SHIP_LABEL)) {
                throw unknown(word);
            }
        }
        if (Word.count(answer, Kind.ECHO) > 0) {
            scan();
        } else if (takeCount(words.get(0)) || cells.size() > 1) {
            volley();
        } else {
            shot(words.get(0));
        }
        checkCells();
    }

    private void sort(List<Word> words) {
        for (int at = 0; at < words.size(); at++) {
            Word word = words.get(at);
            boolean opening = cellWords.isEmpty() && answer.isEmpty();
            if (word.is(Kind.CELL)) {
                cellWords.add(Word.at(words, at - 1).is(Kind.TO) ? word.after("-") : word);
            } else if (number < 0 && (word.is(Kind.ORDINAL) || (opening && word.is(Kind.NUMBER)))) {
                number = word.number();
            } else if (word.is(Kind.PLAYER)) {
                // After the cell, the "you" of "you sank my ship" is the same player, spoken to.
                boolean subject = cellWords.isEmpty() || !List.of("I", "YOU").contains(word.meaning());
                player = subject ? word : player;
            } else if (word.text().equals("ON")
                    && Word.at(words, at - 1).is(Kind.NUMBER)
                    && Word.holdAnAnswer(answer)
                    && !cellWords.isEmpty()) {
                // 2 on Carrier
                answer.add(word.as(Kind.HIT));
            } else if (!word.isFiller() || (word.is(Kind.SHIP_LABEL) && !opening)) {
                answer.add(word);
            }
        }
    }

    private RefusedException unknown(Word word) {
        if (word.is(Kind.UNKNOWN) && Word.at(answer, answer.indexOf(word) - 1).is(Kind.SUNK)) {
            return new RefusedException(dock.typeNamed(word.text()).refusal().orElseThrow());
        }
        return unreadable(Message.of("log.unknown-word").with("word", word.shown()));
    }

    private void scan() {
        if (answer.size() > 1) {
            throw unreadable(Message.of("log.scan-with-more").with("text", Word.shown(answer)));
        }
        echo = Optional.of(Scan.Echo.valueOf(answer.get(0).meaning()));
    }

    /** Takes out the {@code 2 hits} of a total. */
    private boolean takeCount(Word first) {
        for (int at = 0; at < answer.size(); at++) {
            boolean counts =
                    answer.get(at).is(Kind.NUMBER) && Word.at(answer, at + 1).is(Kind.HIT);
            if (counts || answer.get(at).is(Kind.NO_HITS)) {
                hits = counts ? answer.get(at).number() : 0;
                answer.subList(at, at + (counts ? 2 : 1)).clear();
                return true;
            }
        }
        if (cells.size() > 1 && Word.count(answer, Kind.MISS) == 0) {
            throw unreadable(Message.of("cell.two")
                    .with("one", cellWords.get(0).meaning())
                    .with("other", cellWords.get(1).meaning()));
        }
        // J1 and J2 are also the players of a French game.
        if (cells.size() == 2
                && !first.isAnswer()
                && !joinsEnds(1)
                && dock.rules().turn() != Turn.SALVO) {
            throw cellOrPlayer();
        }
        return false;
    }

    private void shot(Word first) {
        Result result = null;
        String name = "";
        int size = 0;
        for (Word word : answer) {
            if (word.isAnswer()) {
                Result said = word.is(Kind.MISS) ? Result.MISS : word.is(Kind.HIT) ? Result.HIT : Result.SUNK;
                if (result != null && said.hits() != result.hits()) {
                    throw unreadable(Message.of("log.second-answer").with("word", word.shown()));
                }
                result = result == Result.SUNK ? result : said;
            } else if (word.is(Kind.SHIP) && (name.isEmpty() || name.equals(word.meaning()))) {
                name = word.meaning();
            } else if (word.is(Kind.SHIP)) {
                throw unreadable(Message.of("log.second-answer").with("word", word.shown()));
            } else if (!word.is(Kind.SHIP_LABEL)) {
                boolean sizes = word.is(Kind.SIZE) || result != null || !name.isEmpty();
                if (!sizes || size > 0 || word.number() == 0 || Word.count(answer, Kind.MISS) > 0) {
                    throw unreadable(Message.of("log.stray-number").with("text", word.shown()));
                }
                size = word.number();
            }
        }
        if (result == Result.HIT || result == Result.SUNK) {
            if (name.isEmpty() && first.is(Kind.NUMBER) && !first.name().isEmpty()) {
                String said = cellWords.get(0).meaning() + " " + Word.shown(answer);
                throw unreadable(Message.of("log.ship-named-as-number")
                        .with("text", first.shown() + " " + said)
                        .with("one", said)
                        .with("other", said + " " + first.shown()));
            }
            hits = 1;
            told.add(new Told(result, name, size));
        } else if (!name.isEmpty()) {
            throw new RefusedException(Reason.MEANINGLESS.because(Message.of("log.miss-names-ship")
                    .with(
                            "ship",
                            dock.typeNamed(name).value().map(ShipType::name).orElse(name))));
        }
    }

    /** Ships were hit until the word sunk, and sank from there to the next word hit. */
    private void volley() {
        if (hits > cells.size()) {
            throw new RefusedException(Reason.MEANINGLESS.because(Message.of("log.more-hits-than-shots")
                    .with("count", cells.size())
                    .with("hits", hits)));
        }
        Result result = Result.HIT;
        int times = 1;
        for (int at = 0; at < answer.size(); at++) {
            Word word = answer.get(at);
            Word next = Word.at(answer, at + 1);
            if (word.is(hits == 0 ? Kind.HIT : Kind.MISS, Kind.NO_HITS)) {
                throw unreadable(Message.of("log.second-answer").with("word", word.shown()));
            } else if (word.is(Kind.HIT, Kind.SUNK)) {
                result = word.is(Kind.HIT) ? Result.HIT : Result.SUNK;
                if (word.is(Kind.SUNK) && !next.is(Kind.SHIP, Kind.SIZE) && (times > 1 || !isObject(at + 1))) {
                    times = tell(times, result, "", 0);
                }
            } else if (word.is(Kind.NUMBER) && isCount(at)) {
                times = Math.min(word.number(), cells.size() + 1);
                if (result == Result.SUNK && !next.is(Kind.SHIP, Kind.HIT, Kind.SUNK) && !sinksNext(at + 1)) {
                    times = tell(times, result, "", 0);
                }
            } else if (word.is(Kind.SHIP, Kind.SIZE, Kind.NUMBER)) {
                boolean sized = word.is(Kind.SHIP) && (next.is(Kind.SIZE) || (next.is(Kind.NUMBER) && isSize(at + 1)));
                if (word.is(Kind.NUMBER) && (result != Result.SUNK || (word.number() <= hits && hits > 1))) {
                    throw unreadable(Message.of("log.stray-number").with("text", word.shown()));
                }
                at += sized ? 1 : 0;
                boolean sinks = result == Result.HIT && sinksNext(at);
                at += sinks ? 1 : 0;
                int size = sized ? next.number() : word.is(Kind.SHIP) ? 0 : word.number();
                times = tell(times, sinks ? Result.SUNK : result, word.is(Kind.SHIP) ? word.meaning() : "", size);
            }
        }
    }

    private int tell(int times, Result result, String name, int size) {
        told.addAll(Collections.nCopies(times, new Told(result, name, size)));
        return 1;
    }

    /** The 2 of {@code sunk 2 Boats} or {@code sunk 2}, but not of {@code sunk, 2 on Carrier}. */
    private boolean isObject(int at) {
        return Word.at(answer, at).is(Kind.NUMBER) && !answer.get(at).follows(",;");
    }

    /** The 2 of {@code 2 on Carrier}, {@code 2 hits on Carrier}, {@code 2 sunk} and {@code sunk 2 ships}. */
    private boolean isCount(int at) {
        Word next = Word.at(answer, at + 1);
        boolean sank = Word.at(answer, at - 1).is(Kind.SUNK) && isObject(at);
        return next.is(Kind.SHIP)
                || (next.is(Kind.SHIP_LABEL) && (sank || Word.at(answer, at + 2).is(Kind.SUNK)))
                || (next.is(Kind.HIT) && Word.at(answer, at + 2).is(Kind.SHIP) && !sank)
                || (next.is(Kind.SUNK) && !sank)
                || (sank
                        && dock.rules().fleet().stream()
                                .noneMatch(ship ->
                                        Edition.size(ship) == answer.get(at).number()));
    }

    /** The 4 of {@code Croiseur 4}, unless it counts what follows it. */
    private boolean isSize(int at) {
        Word next = Word.at(answer, at + 1);
        return isObject(at) && (!next.is(Kind.SHIP, Kind.SHIP_LABEL, Kind.HIT) || next.follows(",;)"));
    }

    /** {@code Destroyer sunk}, where the word is not about the ship that follows it. */
    private boolean sinksNext(int at) {
        Word after = Word.at(answer, at + 2);
        return Word.at(answer, at + 1).is(Kind.SUNK)
                && !answer.get(at + 1).follows(",;")
                && (!after.is(Kind.SHIP, Kind.NUMBER, Kind.SIZE)
                        || after.follows(",;")
                        || answer.get(answer.size() - 1).is(Kind.SUNK));
    }

    /** {@code A1-E1 miss} is five misses. With another answer, or across rows, a dash is too doubtful to read. */
    private void checkCells() {
        if (cells.size() > 1 && cellWords.get(1).gap().startsWith(": ")) {
            throw cellOrPlayer();
        }
        List<Cell> ends = new ArrayList<>(cells);
        for (int at = ends.size() - 1; at > 0; at--) {
            if (!joinsEnds(at) || joinsEnds(at - 1) || joinsEnds(at + 1)) {
                continue;
            }
            Cell step = ends.get(at).minus(ends.get(at - 1));
            int length = Math.abs(step.column() + step.row());
            if (step.column() * step.row() != 0 || (hits > 0 && length > 1)) {
                throw unreadable(Message.of("log.doubtful-range")
                        .with("one", cellWords.get(at - 1).meaning())
                        .with("other", cellWords.get(at).meaning()));
            }
            for (int between = 1; between < length; between++) {
                Cell cell =
                        ends.get(at).minus(new Cell(step.column() / length * between, step.row() / length * between));
                if (!cells.contains(cell)) {
                    cells.add(at, cell);
                }
            }
        }
    }

    private boolean joinsEnds(int at) {
        Word cell = Word.at(cellWords, at);
        return at > 0
                && (cell.follows(Vocabulary.DASHES + "→…")
                        || cell.gap().equals(":")
                        || cell.gap().contains(".."));
    }

    private RefusedException cellOrPlayer() {
        return unreadable(
                Message.of("log.cell-or-player").with("cell", cellWords.get(0).meaning()));
    }
}
