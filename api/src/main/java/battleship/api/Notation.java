package battleship.api;

import battleship.rules.Cell;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.notation.CellNotation;

/** Reads what people type. {@link battleship.rules.CellNames#name} writes it. */
public final class Notation {
    private Notation() {}

    /** A cell on the rule set's board, typed as {@code E5}, {@code e 5} or {@code 5e}. */
    public static Verdict<Cell> cell(Rules rules, String typed) {
        return rules.checked().then(playable -> CellNotation.of(playable).cell(typed));
    }
}
