package battleship.coach.puzzles;

import battleship.coach.proof.Position;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.solver.FleetGenerator;
import battleship.solver.geometry.Geometry;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Games to pick puzzles from. */
final class Games {
    private static final List<Cell> STEPS = List.of(new Cell(1, 0), new Cell(-1, 0), new Cell(0, 1), new Cell(0, -1));

    /** A lucky hunter leaves more hits round a sinking, and so more doubt about it. */
    private static final int LUCK = 5;

    private final RandomGenerator random;
    private final FleetGenerator fleets = FleetGenerator.of(Position.RULES);

    Games(RandomGenerator random) {
        this.random = random;
    }

    Position by(Level level) {
        Fleet fleet = fleets.next(random).orElseThrow();
        return Position.of(Position.SIZE, fleet, shots(level, fleet));
    }

    /**
     * A game in which ships that touch are found last, by someone who fires beside any hit. A level's own games next to
     * never end in such a tangle. Until then the shots are those of {@code hard}, but for those at or beside these ships.
     */
    Position endingInATangle() {
        Fleet fleet;
        do {
            fleet = fleets.next(random).orElseThrow();
        } while (!Position.anyTouch(fleet.ships()));
        List<Ship> ships = fleet.ships();
        List<Cell> tangle = ships.stream()
                .filter(ship -> ships.stream().anyMatch(other -> Position.touch(ship, other)))
                .flatMap(ship -> ship.cells().stream())
                .toList();
        List<Cell> shots = new ArrayList<>(shots(Level.HARD, fleet));
        shots.removeAll(tangle);
        for (Cell cell : tangle) {
            // A few of the misses beside it are left, as a search would leave them.
            STEPS.stream()
                    .map(cell::plus)
                    .filter(near ->
                            ships.stream().noneMatch(ship -> ship.cells().contains(near)))
                    .filter(near -> random.nextInt(5) > 0)
                    .forEach(shots::remove);
        }
        Position game = Position.of(Position.SIZE, fleet, shots);
        while (game.hitsLeft() > 0) {
            List<Cell> choices = besideAWound(game);
            if (choices.isEmpty()) {
                choices = game.fleet().cells().without(game.tried()).stream().toList();
            }
            game = game.after(choices.get(random.nextInt(choices.size())));
        }
        return game;
    }

    /** A cell that continues a line of hits, or would hit, is there several times. */
    private static List<Cell> besideAWound(Position game) {
        Cells wounds = new Fleet(game.afloat()).cells().within(game.tried());
        List<Cell> cells = new ArrayList<>();
        for (Cell wound : wounds.stream().toList()) {
            for (Cell step : STEPS) {
                Cell near = wound.plus(step);
                if (isOnBoard(near) && !game.tried().contains(near)) {
                    boolean isInLine = isOnBoard(wound.minus(step)) && wounds.contains(wound.minus(step));
                    int luck = game.fleet().shipAt(near).isPresent() ? LUCK : 1;
                    cells.addAll(Collections.nCopies((isInLine ? 3 : 1) * luck, near));
                }
            }
        }
        return cells;
    }

    private static boolean isOnBoard(Cell cell) {
        return Math.min(cell.column(), cell.row()) >= 0 && Math.max(cell.column(), cell.row()) < Position.SIZE;
    }

    private List<Cell> shots(Level level, Fleet fleet) {
        return new Strategy(level, random)
                .targeting(Geometry.of(Position.RULES), Attribution.NAMED).sink(fleet).stream()
                        .map(Clue::cell)
                        .toList();
    }
}
