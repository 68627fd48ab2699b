package battleship.rules;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * A ship that a fleet must have. Twins share a name and are interchangeable.
 *
 * @param name what players call it
 * @param shape its outline; straight, for a ship that bends
 * @param bending whether it keeps that shape
 * @param shots what it adds to a volley of Salvo while it is afloat
 */
public record ShipType(String name, Shape shape, Bending bending, int shots) {
    /** These separate ships, cells and comments in fleet files and the bot protocol. */
    private static final List<String> SEPARATORS = List.of(";", ",", ":", "#", "\"");

    /** A ship that keeps its shape and gives one shot. */
    public ShipType(String name, Shape shape) {
        this(name, shape, Bending.RIGID, 1);
    }

    public ShipType with(Bending other) {
        return new ShipType(name, shape, other, shots);
    }

    public ShipType withShots(int other) {
        return new ShipType(name, shape, bending, other);
    }

    /** The different ways it can be turned or bent, each pushed against the top and the left of the board. */
    public List<List<Cell>> outlines() {
        return bending.outlines(shape);
    }

    /** Every way that the ship can lie within the waters. */
    public List<Ship> placements(Cells waters) {
        return outlines().stream()
                .flatMap(outline -> waters.stream()
                        .map(first -> outline.stream()
                                .map(first.minus(outline.get(0))::plus)
                                .toList()))
                .filter(cells -> cells.stream().allMatch(waters::contains))
                .map(cells -> new Ship(name, cells))
                .toList();
    }

    /** This ship, or what is wrong with it. */
    public Verdict<ShipType> checked() {
        return Verdict.accept(name)
                .check(Limit::faultsInName)
                .check(text -> separatorsIn(text)
                        .map(mark -> Reason.UNREADABLE.because(
                                Message.of("rules.mark-in-ship-name").with("mark", mark))))
                .map(text -> this)
                .check(bending::objections)
                .check(ship -> Limit.SHOTS.exceededBy(shots));
    }

    static Stream<String> separatorsIn(String name) {
        return Text.characters(Text.key(name)).filter(SEPARATORS::contains);
    }
}
