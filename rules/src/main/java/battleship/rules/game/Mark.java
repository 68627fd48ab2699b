package battleship.rules.game;

import static java.util.Objects.requireNonNull;

import battleship.rules.Result;
import java.util.Map;

/** What a cell of someone's waters shows. */
public enum Mark {
    UNTRIED,
    MISS,
    HIT,
    /** A hit that is known to be on a sunk ship. */
    SUNK,
    /** Never fired on, but proven empty. */
    WATER,
    /** Someone was hit here, and the table does not know who. */
    RUMOUR,
    /** Fired on in a volley whose total does not say whether this shot hit. */
    UNSURE,
    /** Within a scan that found a ship, where none has been hit since. */
    CONTACT,
    /** An intact part of a ship that the viewer may see. */
    SHIP;

    private static final Map<Result, Mark> OF_RESULT = Map.of(Result.MISS, MISS, Result.HIT, HIT, Result.SUNK, SUNK);

    /** The mark that an answer leaves on its cell. */
    public static Mark of(Result result) {
        return requireNonNull(OF_RESULT.get(result));
    }
}
