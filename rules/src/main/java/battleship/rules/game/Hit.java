package battleship.rules.game;

import battleship.rules.Answer;
import battleship.rules.Result;
import battleship.rules.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A ship that a shot struck.
 *
 * @param owner whose it is, unless hits are anonymous
 * @param answer hit or sunk
 */
public record Hit(Optional<Seat> owner, Answer answer) {
    /** An order that gives away nothing but what the hits say. */
    static final Comparator<Hit> TELLING_NOTHING = Comparator.<Hit, Result>comparing(
                    hit -> hit.answer().result())
            .thenComparing(hit -> hit.answer().ship().orElse(""))
            .thenComparingInt(hit -> hit.owner().map(Seat::number).orElse(0));

    /** A miss, where there are none. */
    static Answer gravest(List<Hit> hits) {
        List<Answer> answers = new ArrayList<>(List.of(Answer.MISS));
        hits.forEach(hit -> answers.add(hit.answer()));
        return Collections.max(answers, Comparator.comparing(Answer::result));
    }

    boolean isOn(Seat seat) {
        return owner.equals(Optional.of(seat));
    }
}
