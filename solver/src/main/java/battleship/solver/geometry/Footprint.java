package battleship.solver.geometry;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Direction;
import battleship.rules.Weapon;
import battleship.rules.game.Use;
import battleship.solver.work.Checkpoint;
import java.util.ArrayList;
import java.util.List;

/** One way to aim a weapon at a board. */
public final class Footprint {
    public final Use use;

    /** The cells that it covers, in the order that it fires on them. The array is shared and never written. */
    public final int[] cells;

    public Footprint(Use use, Geometry geometry) {
        this(use, geometry, geometry.rules.board().cells());
    }

    private Footprint(Use use, Geometry geometry, Cells board) {
        this.use = use;
        cells = use.covered(board).stream().mapToInt(geometry::index).toArray();
    }

    static List<Footprint> all(Weapon weapon, Geometry geometry) {
        Cells board = geometry.rules.board().cells();
        List<Footprint> aims = new ArrayList<>();
        for (Direction heading : weapon.headings()) {
            Checkpoint.pass();
            for (Cell cell : board.stream().toList()) {
                if (weapon.kind().entry(cell, heading, board).equals(cell)) {
                    aims.add(new Footprint(new Use(weapon, cell, heading), geometry, board));
                }
            }
        }
        return aims;
    }
}
