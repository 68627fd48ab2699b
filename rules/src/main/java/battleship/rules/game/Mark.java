package battleship.rules.game;

import battleship.rules.Result;
import java.util.Arrays;
import java.util.Optional;

/** What a cell of someone's waters shows. */
public enum Mark {
    UNTRIED,
    MISS(Result.MISS),
    HIT(Result.HIT),
    /** A hit that is known to be on a sunk ship. */
    SUNK(Result.SUNK),
    /** Never fired on, but proven empty. */
    WATER,
    /** Someone was hit here, and the table does not know who. */
    RUMOUR,
    /** Fired on in a volley whose total does not say whether this shot hit. */
    UNSURE,
    /** An intact part of a ship that the viewer may see. */
    SHIP;

    private final Optional<Result> answer;

    Mark() {
        answer = Optional.empty();
    }

    Mark(Result answer) {
        this.answer = Optional.of(answer);
    }

    /** The mark that an answer leaves on its cell. */
    public static Mark of(Result result) {
        return Arrays.stream(values())
                .filter(mark -> mark.answer.equals(Optional.of(result)))
                .findAny()
                .orElseThrow();
    }
}
