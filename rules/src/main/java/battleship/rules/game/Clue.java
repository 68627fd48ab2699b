package battleship.rules.game;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Result;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a shooter learns about one fleet from a shot, a volley that is answered by its total, or a scan.
 *
 * @param cells where the shots fell; a scan fires none
 * @param hits an answer for each shot that hit, with no word of which shot it was
 * @param scan what a scan found, if it was one
 */
public record Clue(List<Cell> cells, List<Answer> hits, Optional<Scan> scan) {
    public Clue(List<Cell> cells, List<Answer> hits) {
        this(cells, hits, Optional.empty());
    }

    public Clue(Scan scan) {
        this(List.of(), List.of(), Optional.of(scan));
    }

    public Clue(Cell cell, Answer answer) {
        this(List.of(cell), Collections.nCopies(answer.result().hits(), answer));
    }

    /** The cell of a single shot. */
    public Cell cell() {
        return cells.get(0);
    }

    /** The answer to a single shot. */
    public Answer answer() {
        return hits.stream().max(comparing(Answer::result)).orElse(Answer.MISS);
    }

    public List<Answer> sinkings() {
        return hits.stream().filter(hit -> hit.result() == Result.SUNK).toList();
    }

    /** What each of the cells is sure to be. */
    public Mark mark() {
        record Count(Mark mark, int shots) {}
        return Stream.of(
                        new Count(Mark.MISS, cells.size() - hits.size()),
                        new Count(Mark.SUNK, sinkings().size()),
                        new Count(Mark.HIT, hits.size()))
                .filter(count -> count.shots() == cells.size())
                .map(Count::mark)
                .findFirst()
                .orElse(Mark.UNSURE);
    }

    /** As a shot log has it: {@code F7 sunk Destroyer}, {@code A1 C3 E5 2 hits sunk Destroyer} or {@code B2 C2 clear}. */
    public String text(CellNames labels) {
        return worded(labels, Message.verbatim(answer().toString()), Message.verbatim(total()))
                .english();
    }

    /** For a sentence, which a player reads in their own language. */
    public Message said(CellNames labels) {
        return worded(labels, AnswerWords.of(answer()), hitCount());
    }

    /** The catalogue gives one cell its answer, and several their total. */
    private Message worded(CellNames labels, Message answer, Message total) {
        return scan.map(found -> call(
                        found.cells().stream().toList(),
                        labels,
                        found.echo().word(),
                        found.echo().word()))
                .orElseGet(() -> call(cells, labels, answer, total));
    }

    private static Message call(List<Cell> called, CellNames labels, Message answer, Message total) {
        return Message.of("log.call")
                .with("count", called.size())
                .with("cells", called.stream().map(labels::name).collect(joining(" ")))
                .with("answer", answer)
                .with("hits", total);
    }

    private Message hitCount() {
        return Message.of("count.hits").with("count", hits.size());
    }

    private String total() {
        return Stream.of(Stream.of(hitCount().english()), namedHits().map(Answer::hit), sinkings().stream())
                .flatMap(words -> words.map(Object::toString))
                .collect(joining(" "));
    }

    /** A name for each hit on a ship that was named without sinking, with the hit that sank it if one did. */
    private Stream<String> namedHits() {
        List<String> struck = hits.stream()
                .filter(hit -> hit.result() == Result.HIT)
                .flatMap(hit -> hit.ship().stream())
                .toList();
        return hits.stream()
                .flatMap(hit -> hit.ship().stream())
                .filter(struck::contains)
                .sorted();
    }

    Clue from(Cell corner) {
        return new Clue(cells.stream().map(cell -> cell.minus(corner)).toList(), hits);
    }
}
