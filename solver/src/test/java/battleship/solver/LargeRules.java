package battleship.solver;

import battleship.rules.Bending;
import battleship.rules.Board;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import java.util.stream.IntStream;

/** Rules whose ships are too many to have a table each. */
public final class LargeRules {
    private LargeRules() {}

    /** On the largest board, so many ships of one length that bend, named "Ship 1" and so on. */
    public static Rules bending(int ships, int length) {
        return Preset.CLASSIC
                .rules()
                .with(new Board(26, 26))
                .with(IntStream.rangeClosed(1, ships)
                        .mapToObj(number -> bendingShip("Ship " + number, length))
                        .toList());
    }

    public static ShipType bendingShip(String name, int length) {
        return new ShipType(name, Shape.straight(length).orElseThrow()).with(Bending.BENDS);
    }
}
