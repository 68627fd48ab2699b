package battleship.terminal.screen;

import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Weapon;
import battleship.rules.game.Stock;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Use;
import java.util.List;
import java.util.Optional;

/** The weapon that a player has taken in hand, if any, and how they have turned it. */
final class HeldWeapon {
    private Optional<Weapon> weapon = Optional.empty();
    private Direction heading = Direction.RIGHT;
    private Optional<Use> clicked = Optional.empty();
    private Optional<Use> suggested = Optional.empty();

    /** A hint's weapon is the first that {@link #change} takes. */
    void suggest(Optional<Use> use) {
        suggested = use;
    }

    boolean isHeld() {
        return weapon.isPresent();
    }

    boolean canTurn() {
        return weapon.filter(held -> held.headings().size() > 1).isPresent();
    }

    void take(Weapon next, Direction wanted) {
        weapon = Optional.of(next);
        heading = next.headings().contains(wanted) ? wanted : next.headings().get(0);
        clicked = Optional.empty();
    }

    void putAway() {
        weapon = Optional.empty();
    }

    /** Steps through the weapons that are left. After the last comes a plain shot. */
    void change(List<Stock> stocks, int step) {
        if (suggested.isPresent()) {
            take(suggested.get().weapon(), suggested.get().heading());
            suggested = Optional.empty();
            return;
        }
        List<Weapon> left = stocks.stream()
                .filter(stock -> stock.left() > 0)
                .map(Stock::weapon)
                .toList();
        int next = Math.floorMod(weapon.map(left::indexOf).orElse(left.size()) + step, left.size() + 1);
        putAway();
        if (next < left.size()) {
            take(left.get(next), Direction.RIGHT);
        }
    }

    /** Clockwise. */
    void turn() {
        List<Direction> headings = weapon.orElseThrow().headings();
        heading = headings.get(Math.floorMod(headings.indexOf(heading) - 1, headings.size()));
    }

    Optional<Use> over(Cell cursor, TargetArea area) {
        return weapon.map(held -> Use.through(held, cursor, heading, area.waters()));
    }

    /** Enter confirms a use. So does a click, if the last one chose the same. */
    boolean isConfirmed(Use use, Key key) {
        boolean isSecondClick = clicked.equals(Optional.of(use));
        clicked = Optional.of(use);
        return key.kind() == Key.Kind.ENTER || isSecondClick;
    }
}
