package battleship.solver.play;

import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.Weapon;
import battleship.rules.game.Stock;
import battleship.rules.game.View;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A player's weapons, and how safe the ships are that carry them.
 *
 * @param stocks what is left of each weapon
 * @param fleet the player's own, which has no ships where nobody fires back
 * @param firedOn the cells of its waters that have been fired on
 */
public record OwnWeapons(List<Stock> stocks, Fleet fleet, Cells firedOn) {
    /** The chance that a ship which has not been hit lasts until its weapon's next good use. */
    private static final double UNHARMED_LASTS = 0.85;

    public static OwnWeapons of(View view, Seat seat) {
        Optional<Fleet> fleet = view.fleet(seat);
        return new OwnWeapons(
                view.stocks(seat),
                fleet.orElse(Fleet.NONE),
                fleet.isPresent() ? view.scoreboard().tracking(seat).tried() : Cells.NONE);
    }

    /** Whether the ship that carries a weapon has been hit. */
    public boolean isInDanger(Weapon weapon) {
        return carrier(weapon)
                .filter(ship -> intact(ship) < ship.cells().size())
                .isPresent();
    }

    /** About the chance that a weapon's ship is still afloat when the weapon is next wanted. */
    double lasts(Weapon weapon) {
        int uses = stocks.stream()
                .filter(stock -> stock.weapon().ship().equals(weapon.ship()))
                .mapToInt(Stock::left)
                .sum();
        // A chase takes about a turn for each cell, and each of the ship's uses needs one.
        return carrier(weapon)
                .map(ship ->
                        isInDanger(weapon) ? Math.max(0, intact(ship) - uses) / (intact(ship) + 1.0) : UNHARMED_LASTS)
                .orElse(1.0);
    }

    /** Of twins, the last afloat carries it. */
    private Optional<Ship> carrier(Weapon weapon) {
        return fleet.ships().stream()
                .filter(ship -> weapon.ship().equals(Optional.of(ship.name())))
                .max(Comparator.comparingInt(this::intact));
    }

    private int intact(Ship ship) {
        return Cells.of(ship.cells()).without(firedOn).size();
    }
}
