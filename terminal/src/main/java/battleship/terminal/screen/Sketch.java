package battleship.terminal.screen;

import battleship.rules.Cell;
import java.util.ArrayList;
import java.util.List;

/** A ship that is being drawn cell by cell, to bend it. The pen may go back along the ship, to branch off. */
final class Sketch {

    private final List<Cell> cells = new ArrayList<>();
    private Cell pen;

    Sketch(Cell first) {
        cells.add(first);
        pen = first;
    }

    List<Cell> cells() {
        return cells;
    }

    Cell pen() {
        return pen;
    }

    /** Draws on to a cell that is part of the ship, or beside a part. */
    void moveTo(Cell cell) {
        if (cells.stream().map(cell::minus).anyMatch(step -> Math.abs(step.column()) + Math.abs(step.row()) <= 1)) {
            pen = cell;
            if (!cells.contains(cell)) {
                cells.add(cell);
            }
        }
    }

    /** Takes back the latest cell, but never the first. */
    void takeBack() {
        if (cells.size() > 1) {
            cells.remove(cells.size() - 1);
        }
        pen = cells.get(cells.size() - 1);
    }
}
