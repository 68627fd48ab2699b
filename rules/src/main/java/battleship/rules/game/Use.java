package battleship.rules.game;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Direction;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.Weapon;
import battleship.rules.check.Expect;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * A weapon, as it is aimed.
 *
 * @param weapon one of the rules' weapons
 * @param cell the middle of its shape, or the cell of the edge where a torpedo enters
 * @param heading the way that it is turned
 */
public record Use(Weapon weapon, Cell cell, Direction heading) {
    /** The weapon of this name, however it is spelt. */
    public static Verdict<Weapon> weaponNamed(String name, Rules rules) {
        return Verdict.found(
                rules.weapons().stream()
                        .filter(weapon -> Text.key(weapon.name()).equals(Text.key(name)))
                        .findAny(),
                () -> unknown(name, rules));
    }

    static Refusal unknown(String name, Rules rules) {
        return Reason.NO_SUCH_WEAPON.because(Message.of("aim.no-such-weapon")
                .with("count", rules.weapons().size())
                .with("text", Text.shortened(name))
                .withTexts("names", rules.weapons().stream().map(Weapon::name).toList()));
    }

    /** For someone who points at a cell: a torpedo starts from the edge behind it. */
    public static Use through(Weapon weapon, Cell cell, Direction heading, Cells waters) {
        return new Use(weapon, weapon.kind().entry(cell, heading, waters), heading);
    }

    /** For someone who names no direction, which will do where the weapon can head only one way. */
    public static Verdict<Use> at(Weapon weapon, Cell cell, Setup setup) {
        List<Use> uses = weapon.headings().stream()
                .map(heading -> through(weapon, cell, heading, setup.chart().cells()))
                .filter(use -> use.cell.equals(cell))
                .toList();
        return Expect.one(
                uses,
                () -> new Use(weapon, cell, Direction.RIGHT).notFromTheEdge(setup),
                (one, another) -> Reason.UNREADABLE.because(Message.of("aim.which-way")
                        .with("weapon", weapon.name())
                        .with(
                                "directions",
                                uses.stream().map(use -> use.heading.word()).toList())));
    }

    /** The cells of the waters that it covers, tried or not, in the order that it fires on them. */
    public List<Cell> covered(Cells waters) {
        return weapon.covered(cell, heading, waters);
    }

    /** What keeps it from being aimed so on any board of this game. */
    Stream<Refusal> faults(Setup setup) {
        Cells chart = setup.chart().cells();
        return Cells.of(through(weapon, cell, heading, chart).covered(chart)).without(Cells.of(covered(chart))).stream()
                .map(skipped -> notFromTheEdge(setup));
    }

    private Refusal notFromTheEdge(Setup setup) {
        Cell entry = weapon.kind().entry(cell, heading, setup.chart().cells());
        return Reason.MEANINGLESS.because(Message.of("aim.from-the-edge")
                .with("weapon", weapon.name())
                .with("cell", setup.rules().cellNames().name(entry))
                .with("direction", heading.word()));
    }
}
