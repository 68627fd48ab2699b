package battleship.coach.puzzles;

import static java.util.Comparator.comparingInt;

import battleship.coach.proof.LayoutsLeft;
import battleship.coach.proof.Position;
import battleship.coach.proof.Proof;
import battleship.coach.proof.Theme;
import battleship.coach.sheets.Miniatures;
import battleship.coach.sheets.Sea;
import battleship.coach.sheets.Sheet;
import battleship.coach.sheets.Words;
import battleship.rules.Cell;
import battleship.rules.Ship;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The sheets of one position: the question, why the answer is right or wrong, and playing it out.
 *
 * @param place the address that they share
 * @param title their title
 * @param onward the way on, once the question is answered
 * @param next where it leads
 */
public record Exercise(String place, Message title, Message onward, Supplier<Sheet> next) {
    /** The note says how the answer is judged. */
    public Sheet ask(Position position, Message note, Function<Cell, Sheet> answer) {
        Sheet sheet = board(position).headline(Sheet.Mood.PLAIN, Message.of("coach.where"));
        return sheet.note(note)
                .onCell(cell -> position.tried().contains(cell)
                        ? ask(position, note, answer).headline(Sheet.Mood.PLAIN, Words.tried(cell))
                        : answer.apply(cell));
    }

    public Sheet explain(Proof proof, Cell chosen) {
        LayoutsLeft left = proof.left();
        List<Cell> best = proof.best();
        Cell right = best.contains(chosen) ? chosen : best.get(0);
        Sea sea = Sea.of(left.position());
        for (Cell cell : left.open()) {
            sea.write(
                    cell,
                    Words.tenths(proof.shots(cell)),
                    best.contains(cell) ? 1 : Math.max(0.01, 0.9 - 1.5 * proof.cost(cell)),
                    Message.of("coach.mean").with("shots", Words.hundredths(proof.shots(cell))));
        }
        sea.advised.addAll(best);
        sea.chosen = Optional.of(chosen);
        Sheet sheet = new Sheet(place, title).show(sea);
        List<String> names = best.stream().map(Position::name).toList();
        if (best.contains(chosen)) {
            sheet.headline(Sheet.Mood.RIGHT, Message.of("coach.right").withTexts("cells", names));
        } else if (proof.isNearlyBest(chosen)) {
            sheet.headline(Sheet.Mood.RIGHT, Message.of("coach.near").withTexts("cells", names));
        } else {
            sheet.headline(Sheet.Mood.WRONG, Message.of("coach.wrong").withTexts("cells", names));
        }
        sheet.say(Theme.of(left, right).idea(left, right));
        // A right answer is set beside the most tempting wrong one.
        Optional<Cell> rival = best.contains(chosen)
                ? left.open().stream()
                        .filter(cell -> !best.contains(cell))
                        .min(Comparator.<Cell>comparingInt(cell -> -left.covering(cell))
                                .thenComparingDouble(proof::cost))
                : Optional.of(chosen);
        rival.ifPresent(other -> sheet.say(comparison(proof, right, other)));
        sheet.note(Message.of("coach.means"));
        sheet.layouts = Optional.of(Miniatures.of(left, right));
        return sheet.offer(onward, next)
                .offer(
                        Message.of("coach.play-out"),
                        () -> playOut(proof, left.position(), () -> sheet)
                                .headline(Sheet.Mood.PLAIN, Message.of("coach.sink-the-rest")));
    }

    private static Message comparison(Proof proof, Cell right, Cell other) {
        LayoutsLeft left = proof.left();
        if (left.covering(other) == 0) {
            return Words.empty(other);
        }
        List<Message> sentences = new ArrayList<>(List.of(Message.of("coach.hits-in")
                .with("cell", Position.name(right))
                .with("some", left.covering(right))
                .with("all", left.count())
                .with("other", Position.name(other))
                .with("others", left.covering(other))));
        if (left.covering(other) >= left.covering(right)) {
            sentences.add(Message.of("coach.leaves-less")
                    .with("cell", Position.name(right))
                    .with("few", Words.hundredths(proof.laterMisses(right)))
                    .with("many", Words.hundredths(proof.laterMisses(other))));
        }
        return Message.sentences(sentences);
    }

    private Sheet playOut(Proof start, Position position, Supplier<Sheet> answer) {
        Sheet sheet = board(position);
        int fired = position.clues().size() - start.left().position().clues().size();
        if (fired > 0) {
            sheet.headline(Sheet.Mood.PLAIN, Words.answered(position));
            sheet.sea.orElseThrow().latest = Optional.of(position.last().cell());
        }
        if (position.hitsLeft() == 0) {
            return sheet.headline(Sheet.Mood.RIGHT, Words.answered(position))
                    .say(Message.of("coach.played-out")
                            .with("shots", Message.of("count.shots").with("count", fired))
                            .with(
                                    "mean",
                                    Words.hundredths(start.shots(start.best().get(0)))))
                    .offer(onward, next)
                    .offer(Message.of("coach.see-answer"), answer);
        }
        return sheet.offer(Message.of("coach.see-answer"), answer).onCell(cell -> {
            if (position.tried().contains(cell)) {
                return playOut(start, position, answer).headline(Sheet.Mood.PLAIN, Words.tried(cell));
            }
            Sheet after = playOut(start, position.after(cell), answer);
            (fired == 0 ? Optional.of(start) : Proof.quick(position))
                    .ifPresent(proof -> after.text.add(0, remark(proof, cell)));
            return after;
        });
    }

    private static Message remark(Proof proof, Cell cell) {
        return proof.cost(cell) == 0
                ? Message.of("coach.none-better")
                : Message.of("coach.better")
                        .with("cell", Position.name(proof.best().get(0)))
                        .with("shots", Words.hundredths(proof.cost(cell)));
    }

    /** All that the answers have told: what the marks cannot show of their order is said. */
    private Sheet board(Position position) {
        Sea sea = Sea.of(position);
        Sheet sheet = new Sheet(place, title).show(sea);
        if (position.hitsLeft() == 0) {
            return sheet;
        }
        sheet.say(Words.afloat(position));
        List<Cell> shots = position.shots();
        List<Message> sinkings = new ArrayList<>();
        for (Ship wreck : position.sunk().ships()) {
            if (!sea.wrecks.contains(wreck)) {
                Cell last = Collections.max(wreck.cells(), comparingInt(shots::indexOf));
                List<String> later = shots.subList(shots.indexOf(last) + 1, shots.size()).stream()
                        .filter(cell -> couldBeIn(wreck, last, cell, position))
                        .map(Position::name)
                        .toList();
                sinkings.add(
                        later.isEmpty()
                                ? Message.of("coach.sank-at")
                                        .with("ship", wreck.name())
                                        .with("length", wreck.cells().size())
                                        .with("cell", Position.name(last))
                                : Message.of("coach.sank-before")
                                        .with("ship", wreck.name())
                                        .with("length", wreck.cells().size())
                                        .with("cell", Position.name(last))
                                        .withTexts("cells", later));
            }
        }
        return sinkings.isEmpty() ? sheet : sheet.say(Message.sentences(sinkings));
    }

    /** Whether a line of hits joins the cell to a sinking, within the length of the ship. */
    private static boolean couldBeIn(Ship wreck, Cell sinking, Cell cell, Position position) {
        Cell span = cell.minus(sinking);
        if (span.column() * span.row() != 0
                || Math.abs(span.column() + span.row()) >= wreck.cells().size()) {
            return false;
        }
        Cell step = new Cell(Integer.signum(span.column()), Integer.signum(span.row()));
        for (Cell at = cell; !at.equals(sinking); at = at.minus(step)) {
            if (!position.isHit(at)) {
                return false;
            }
        }
        return true;
    }
}
