package battleship.arena.gym;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.rules.game.Clue;
import battleship.solver.geometry.Geometry;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the hunters of several fleets have been told, in the bytes that Python takes as arrays. First come every board's
 * planes, and then every board's open cells. A cell is {@code row × columns + column}, and each byte is 0 or 1.
 */
final class Observations {
    /** Of all that passes between the two programs. {@code _engine.py} has the same number. */
    private static final int VERSION = 1;

    private static final List<String> FIRST_PLANES = List.of("miss", "hit", "sunk");
    private static final long MOST_BYTES = 1 << 28;

    final Geometry geometry;
    final byte[] bytes;
    private final List<String> ships;
    private final int boardBytes;
    private final int firstMask;
    private final List<List<Clue>> clues = new ArrayList<>();

    Observations(Rules rules, int count) {
        if (rules.turn() == Turn.SALVO) {
            throw new BadInput("An agent fires one shot a turn, and " + rules.name() + " has volleys.");
        }
        geometry = Geometry.of(rules);
        ships = rules.shipTypes().stream().map(ShipType::name).toList();
        boardBytes = (FIRST_PLANES.size() + ships.size()) * geometry.cells;
        long most = MOST_BYTES / (boardBytes + geometry.cells);
        if (count < 1 || count > most) {
            throw new BadInput("By these rules there can be from 1 to " + most + " environments, not " + count + ".");
        }
        firstMask = count * boardBytes;
        bytes = new byte[firstMask + count * geometry.cells];
        while (clues.size() < count) {
            clues.add(new ArrayList<>());
            clear(clues.size() - 1);
        }
    }

    /** One line of JSON, which gives the shape of the bytes and the labels to draw them with. */
    String header() {
        Rules rules = geometry.rules;
        List<List<Cell>> rows = rules.board().rowsFrom(Cell.TOP_LEFT);
        ObjectNode json = Json.object().put("version", VERSION);
        Stream.concat(FIRST_PLANES.stream(), ships.stream()).forEach(json.putArray("planes")::add);
        rows.stream().map(row -> rules.cellNames().row(row.get(0))).forEach(json.putArray("rows")::add);
        rows.get(0).stream().map(rules.cellNames()::column).forEach(json.putArray("columns")::add);
        return Json.write(json) + "\n";
    }

    List<Clue> clues(int board) {
        return clues.get(board);
    }

    void clear(int board) {
        clues(board).clear();
        Arrays.fill(bytes, plane(board, 0), plane(board + 1, 0), (byte) 0);
        Arrays.fill(bytes, mask(board), mask(board + 1), (byte) 1);
    }

    void mark(int board, Cell cell, Answer answer) {
        int at = geometry.index(cell);
        clues(board).add(new Clue(cell, answer));
        bytes[mask(board) + at] = 0;
        bytes[plane(board, answer.result() == Result.MISS ? 0 : 1) + at] = 1;
        answer.ship().ifPresent(ship -> bytes[plane(board, FIRST_PLANES.size() + ships.indexOf(ship)) + at] = 1);
        if (answer.result() == Result.SUNK) {
            bytes[plane(board, 2) + at] = 1;
            closeTheWaterRound(board, cell);
        }
    }

    private void closeTheWaterRound(int board, Cell sinking) {
        if (geometry.apart) {
            Spacing spacing = geometry.rules.spacing();
            Cells hits = Cells.of(clues(board).stream()
                    .filter(clue -> !clue.hits().isEmpty())
                    .map(Clue::cell)
                    .toList());
            spacing.margin(spacing.wreck(sinking, hits)).stream()
                    .filter(geometry::has)
                    .forEach(water -> bytes[mask(board) + geometry.index(water)] = 0);
        }
    }

    private int plane(int board, int plane) {
        return board * boardBytes + plane * geometry.cells;
    }

    private int mask(int board) {
        return firstMask + board * geometry.cells;
    }
}
