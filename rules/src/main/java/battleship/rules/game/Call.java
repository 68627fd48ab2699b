package battleship.rules.game;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Labels;

/**
 * A shot and what was said to it.
 *
 * @param cell where
 * @param answer what was said
 */
public record Call(Cell cell, Answer answer) {
    /** As a shot log has it: {@code F7 sunk Destroyer}. */
    public String text(Labels labels) {
        return labels.name(cell) + " " + answer;
    }
}
