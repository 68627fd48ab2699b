package battleship.rules.game;

import static java.util.Comparator.comparing;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One shot and what was said to it.
 *
 * @param move the number of its move, from 1; a volley's shots share it
 * @param seat who fired
 * @param target the player fired at, on separate seas
 * @param cell where
 * @param reached the fleets that it could have struck
 * @param hits what it did strike; nothing is a miss, unless there is a total
 * @param total the answer to its whole volley, where a shot has none of its own
 */
public record Shot(
        int move,
        Seat seat,
        Optional<Seat> target,
        Cell cell,
        List<Seat> reached,
        List<Hit> hits,
        Optional<Total> total) {

    public Shot(int move, Seat seat, Optional<Seat> target, Cell cell, List<Seat> reached, List<Hit> hits) {
        this(move, seat, target, cell, reached, hits, Optional.empty());
    }

    /** The answer from a single fleet, or the gravest from several. It means nothing where there is a total. */
    public Answer answer() {
        return hits.stream().map(Hit::answer).max(comparing(Answer::result)).orElse(Answer.MISS);
    }

    /**
     * What was announced after this shot: its own answer as a volley of one, or its volley's total if it was the last
     * of that volley, or nothing yet.
     */
    public Optional<Total> announced() {
        return total.map(whole -> whole.shotAfter(cell)
                        .map(later -> Optional.<Total>empty())
                        .orElse(total))
                .orElseGet(() -> Optional.of(new Total(List.of(this), hits)));
    }

    Shot withHits(UnaryOperator<List<Hit>> heard) {
        return new Shot(
                move,
                seat,
                target,
                cell,
                reached,
                heard.apply(hits),
                total.map(whole -> new Total(whole.shots(), heard.apply(whole.hits()))));
    }

    /** What one fleet is known to have said, where there is no total. */
    public Answer answerFrom(Seat owner) {
        return hits.stream()
                .filter(hit -> hit.isOn(owner))
                .map(Hit::answer)
                .findAny()
                .orElse(Answer.MISS);
    }
}
