package battleship.coach.sheets;

import battleship.coach.proof.Position;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import battleship.rules.game.Mark;
import battleship.rules.presentation.Marks;
import battleship.rules.presentation.Wrecks;
import battleship.rules.words.Message;
import battleship.solver.review.SunkShips;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A board, and what the coach has drawn on it. */
public final class Sea {
    private static final double[] WARMER_ABOVE = {0, 0.3, 0.55, 0.75, 0.92};

    /**
     * A number on a cell.
     *
     * @param text as it is drawn
     * @param warmth from 0 to 5
     * @param meaning as it is read out
     */
    public record Figure(Message text, int warmth, Message meaning) {}

    public final int size;
    public final Map<Cell, Mark> marks = new LinkedHashMap<>();
    public final List<Ship> wrecks = new ArrayList<>();
    public final List<Ship> ships = new ArrayList<>();
    public final Map<Cell, Figure> figures = new LinkedHashMap<>();
    public final List<Cell> advised = new ArrayList<>();

    /** The light cells of a chessboard. */
    public final List<Cell> light = new ArrayList<>();

    /** The player's answer, which has not been fired. */
    public Optional<Cell> chosen = Optional.empty();

    public Optional<Cell> latest = Optional.empty();

    public Sea(int size) {
        this.size = size;
    }

    /** With the wrecks that the answers prove. */
    public static Sea of(Position position) {
        return of(position, SunkShips::proven);
    }

    public static Sea of(Position position, Wrecks wrecks) {
        Marks board = Marks.of(Position.RULES, position.clues(), wrecks);
        Sea sea = new Sea(position.size());
        sea.marks.putAll(board.all());
        sea.wrecks.addAll(board.wrecks());
        return sea;
    }

    public Sea with(Fleet fleet) {
        fleet.ships().stream().filter(ship -> !wrecks.contains(ship)).forEach(ships::add);
        return this;
    }

    /** The warmest has a share of 1. */
    public void write(Cell cell, Message text, double share, Message meaning) {
        int warmth =
                (int) Arrays.stream(WARMER_ABOVE).filter(least -> share > least).count();
        figures.put(cell, new Figure(text, warmth, meaning));
    }
}
