package battleship.rules.game;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Limit.Range;
import battleship.rules.Result;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What one fleet said to a shot, or to a volley that is answered by its total.
 *
 * @param cells where the shots fell
 * @param hits an answer for each shot that hit, with no word of which shot it was
 */
public record Call(List<Cell> cells, List<Answer> hits) {

    public Call(Cell cell, Answer answer) {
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
        return hits.stream()
                .map(Answer::result)
                .min(Comparator.naturalOrder())
                .map(least -> Range.exactly(cells.size())
                        .outside(hits.size())
                        .findAny()
                        .map(some -> Mark.UNSURE)
                        .orElse(Mark.of(least)))
                .orElse(Mark.MISS);
    }

    /** As a shot log has it: {@code F7 sunk Destroyer}, or {@code A1 C3 E5 2 hits sunk Destroyer}. */
    public String text(CellNames labels) {
        return names(labels) + " "
                + Range.exactly(1)
                        .outside(cells.size())
                        .findAny()
                        .map(several -> total())
                        .orElseGet(() -> answer().toString());
    }

    /** For a sentence, which a player reads in their own language. */
    public Message said(CellNames labels) {
        return Message.of("log.call")
                .with("count", cells.size())
                .with("cells", names(labels))
                .with("answer", AnswerWords.of(answer()))
                .with("hits", Message.of("count.hits").with("count", hits.size()));
    }

    private String names(CellNames labels) {
        return cells.stream().map(labels::name).collect(joining(" "));
    }

    private String total() {
        String unit = Range.exactly(1)
                .outside(hits.size())
                .findAny()
                .map(other -> "hits")
                .orElse("hit");
        return Stream.of(Stream.of(hits.size(), unit), namedHits().map(Answer::hit), sinkings().stream())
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

    Call from(Cell corner) {
        return new Call(cells.stream().map(cell -> cell.minus(corner)).toList(), hits);
    }
}
