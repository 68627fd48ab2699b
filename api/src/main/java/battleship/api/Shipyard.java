package battleship.api;

import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A fleet that is being built, a ship at a time. It never changes, and its ships are always legal together. Make a ship's
 * cells with {@link battleship.rules.Direction#body} and {@link battleship.rules.Direction#tail}.
 */
public final class Shipyard {
    private final Dock dock;

    private Shipyard(Dock dock) {
        this.dock = dock;
    }

    /** An empty board, unless something is wrong with the rules. */
    public static Verdict<Shipyard> of(Rules rules) {
        return rules.checked().map(Dock::empty).map(Shipyard::new);
    }

    /** The ships that are still to be added, a twin once for each. */
    public List<ShipType> waiting() {
        return dock.waiting();
    }

    /** The cells that another ship may cover: on the board, and neither on a ship nor too close to one. */
    public Cells freeCells() {
        return dock.freeCells();
    }

    /** The cells of the board that share an edge or a corner with a ship, whether it has been added or not. */
    public Cells around(Ship ship) {
        return dock.around(ship);
    }

    /** The cells from which {@link battleship.rules.Shape#laid} still fits a ship in at least one direction. */
    public Cells firstCells(ShipType type) {
        return dock.firstCells(type);
    }

    /** Every way in which a ship can still lie. */
    public List<Ship> placements(ShipType type) {
        return type.placements(dock.freeCells());
    }

    /** One of a waiting ship's {@link #placements}, each as likely. It is refused if there is none. */
    public Verdict<Ship> randomShip(ShipType type, RandomGenerator random) {
        return dock.randomShip(type.name(), random);
    }

    /** This fleet with one more ship, or why that ship may not join it. */
    public Verdict<Shipyard> add(Ship ship) {
        return dock.place(ship).map(Shipyard::new);
    }

    /** The finished fleet. It is refused while a ship is waiting. */
    public Verdict<Fleet> fleet() {
        return dock.launch();
    }

    /** The board, with {@code #} for each cell of a ship. */
    @Override
    public String toString() {
        Cells ships = dock.placed().cells();
        return Boards.draw(dock.rules(), 3, cell -> ships.contains(cell) ? '#' : '.');
    }
}
