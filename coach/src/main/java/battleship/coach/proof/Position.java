package battleship.coach.proof;

import static java.util.stream.Collectors.joining;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.game.Clue;
import battleship.rules.game.GivenName;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A fleet and the shots at it, answered as under {@code classic}. A lesson may have a smaller board and fewer ships.
 *
 * @param size the columns, and the rows
 * @param fleet what is hidden
 * @param clues in the order fired
 * @param tried their cells
 */
public record Position(int size, Fleet fleet, List<Clue> clues, Cells tried) {
    public static final Rules RULES = Preset.CLASSIC.rules();

    /** A game under those rules, for a screen that places a fleet or explains them. */
    public static final Setup DUEL = Setup.of(
                    RULES,
                    List.of(
                            Player.person(GivenName.person(1).stored()),
                            Player.person(GivenName.person(2).stored())))
            .orElseThrow();

    public static final int SIZE = 10;
    public static final int CELLS = SIZE * SIZE;

    public static Position of(int size, Fleet fleet, List<Cell> shots) {
        List<Clue> clues = new ArrayList<>();
        Cells tried = Cells.NONE;
        for (Cell shot : shots) {
            clues.add(new Clue(shot, fleet.answer(shot, tried, RULES.disclosure())));
            tried = tried.with(shot);
        }
        return new Position(size, fleet, List.copyOf(clues), tried);
    }

    public Position after(Cell shot) {
        List<Clue> more = new ArrayList<>(clues);
        more.add(new Clue(shot, fleet.answer(shot, tried, RULES.disclosure())));
        return new Position(size, fleet, List.copyOf(more), tried.with(shot));
    }

    /** As it was after so many shots. */
    public Position first(int shots) {
        return new Position(size, fleet, clues.subList(0, shots), Cells.of(shots().subList(0, shots)));
    }

    public List<Cell> shots() {
        return clues.stream().map(Clue::cell).toList();
    }

    public Clue last() {
        return clues.get(clues.size() - 1);
    }

    public List<Cell> cells() {
        return IntStream.range(0, size * size)
                .mapToObj(at -> new Cell(at % size, at / size))
                .toList();
    }

    public List<Ship> afloat() {
        return fleet.ships().stream().filter(ship -> !ship.isSunk(tried)).toList();
    }

    public Fleet sunk() {
        return new Fleet(
                fleet.ships().stream().filter(ship -> ship.isSunk(tried)).toList());
    }

    /** A short name, which a stored line can refer to it by. */
    public String id() {
        return Codes.id(Codes.of(fleet) + shotsCode());
    }

    public boolean isHit(Cell cell) {
        return clues.stream()
                .anyMatch(clue -> clue.cell().equals(cell) && !clue.answer().equals(Answer.MISS));
    }

    /** The hits that it still takes to sink the fleet. */
    public int hitsLeft() {
        return fleet.cells().without(tried).size();
    }

    /** As the lines of a shot log. */
    public List<String> log() {
        return clues.stream().map(clue -> clue.text(RULES.cellNames())).toList();
    }

    /** The shots as one word, such as {@code E5F6}. */
    public String shotsCode() {
        return shots().stream().map(Position::name).collect(joining());
    }

    public static String name(Cell cell) {
        return RULES.cellNames().name(cell);
    }

    public static int index(Cell cell) {
        return cell.row() * SIZE + cell.column();
    }

    public static Cell cell(int index) {
        return new Cell(index % SIZE, index / SIZE);
    }

    public static boolean areBeside(Cell one, Cell other) {
        return Math.abs(one.column() - other.column()) + Math.abs(one.row() - other.row()) == 1;
    }

    public static boolean isOnRim(Cell cell) {
        return cell.column() % (SIZE - 1) == 0 || cell.row() % (SIZE - 1) == 0;
    }

    public static boolean anyTouch(List<Ship> ships) {
        return ships.stream().anyMatch(one -> ships.stream().anyMatch(other -> touch(one, other)));
    }

    public static boolean touch(Ship one, Ship other) {
        return !one.equals(other)
                && one.cells().stream()
                        .anyMatch(cell -> other.cells().stream().anyMatch(near -> areBeside(cell, near)));
    }
}
