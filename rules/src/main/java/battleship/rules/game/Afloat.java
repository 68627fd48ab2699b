package battleship.rules.game;

import battleship.rules.Rules;
import battleship.rules.ShipType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What is left of a fleet. */
public final class Afloat {
    private Afloat() {}

    /** The ships of the rules, less one for each name of a ship that sank. */
    public static List<ShipType> after(Stream<String> sunk, Rules rules) {
        List<ShipType> left = new ArrayList<>(rules.fleet());
        sunk.forEach(name -> left.stream()
                .filter(ship -> ship.name().equals(name))
                .findFirst()
                .ifPresent(left::remove));
        return left;
    }

    /** The names of the ships that none of these clues has named as sunk. */
    public static List<String> onPaper(List<Clue> clues, Rules rules) {
        return names(after(
                clues.stream().flatMap(clue -> clue.hits().stream()).flatMap(hit -> hit.sunkShip().stream()), rules));
    }

    static List<String> names(List<ShipType> ships) {
        return ships.stream().map(ShipType::name).toList();
    }
}
