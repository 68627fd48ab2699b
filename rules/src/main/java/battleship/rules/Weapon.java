package battleship.rules;

import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something to use in place of a turn's shot. Make one with {@link #strike}, {@link #torpedo} or {@link #scan}.
 *
 * @param name what players call it
 * @param kind what it does
 * @param shape the cells that it covers; a torpedo has none
 * @param ship the name of the ship with which it is lost, if there is one. Of twins, the last afloat carries it.
 * @param uses how many times each player may use it
 */
public record Weapon(String name, Kind kind, Optional<Shape> shape, Optional<String> ship, int uses) {
    /** What a weapon does. Later releases may add more. */
    public enum Kind {
        /** Fires on each untried cell of its shape. */
        STRIKE,
        /** Enters from an edge, and runs until it hits a ship's cell that has not been hit. */
        TORPEDO {
            @Override
            List<Direction> headings(Weapon weapon) {
                return List.of(Direction.values());
            }

            @Override
            Stream<Cell> covered(Weapon weapon, Cell cell, Direction heading, Cells waters) {
                return heading.walk(cell, waters.size()).takeWhile(waters::contains);
            }

            @Override
            public Cell entry(Cell cell, Direction heading, Cells waters) {
                return heading.opposite()
                        .walk(cell, waters.size())
                        .takeWhile(waters::contains)
                        .reduce(cell, (near, far) -> far);
            }

            @Override
            Verdict<Weapon> shaped(Weapon weapon) {
                return Verdict.accept(weapon)
                        .check(torpedo -> torpedo.shape.stream()
                                .map(shape -> Reason.MEANINGLESS.because(
                                        Message.of("rules.shaped-torpedo").with("weapon", weapon.name))));
            }
        },
        /** Harms nothing, and tells whether its shape holds a ship's cell that has not been hit. */
        SCAN;

        /** The cell to aim at, for a weapon that is to cover this one: for a torpedo, the edge behind it. */
        public Cell entry(Cell cell, Direction heading, Cells waters) {
            return cell;
        }

        List<Direction> headings(Weapon weapon) {
            return weapon.shape.orElseThrow().headings();
        }

        Stream<Cell> covered(Weapon weapon, Cell cell, Direction heading, Cells waters) {
            return weapon.shape.orElseThrow().centred(cell, heading).stream().filter(waters::contains);
        }

        Verdict<Weapon> shaped(Weapon weapon) {
            return Verdict.found(
                            weapon.shape,
                            () -> Reason.MEANINGLESS.because(
                                    Message.of("rules.shapeless-weapon").with("weapon", weapon.name)))
                    .check(shape -> Limit.WEAPON_CELLS.exceededBy(shape.size()))
                    .map(shape -> weapon);
        }
    }

    public static Weapon strike(String name, Shape shape, int uses) {
        return new Weapon(name, Kind.STRIKE, Optional.of(shape), Optional.empty(), uses);
    }

    public static Weapon torpedo(String name, int uses) {
        return new Weapon(name, Kind.TORPEDO, Optional.empty(), Optional.empty(), uses);
    }

    public static Weapon scan(String name, Shape shape, int uses) {
        return new Weapon(name, Kind.SCAN, Optional.of(shape), Optional.empty(), uses);
    }

    /** The same weapon, to be lost when this ship sinks. */
    public Weapon carriedBy(String carrier) {
        return new Weapon(name, kind, shape, Optional.of(carrier), uses);
    }

    /** The ways to turn it that differ. A square has only one. */
    public List<Direction> headings() {
        return kind.headings(this);
    }

    /** The cells of the waters that it covers: its shape around the cell in reading order, or a torpedo's whole path. */
    public List<Cell> covered(Cell cell, Direction heading, Cells waters) {
        return kind.covered(this, cell, heading, waters).toList();
    }

    /** This weapon, or what is wrong with it. */
    public Verdict<Weapon> checked() {
        return kind.shaped(this)
                .check(weapon -> Limit.faultsInName(name))
                .check(weapon -> ShipType.separatorsIn(name)
                        .map(mark -> Reason.UNREADABLE.because(
                                Message.of("rules.mark-in-weapon-name").with("mark", mark))))
                .check(weapon -> Limit.USES.exceededBy(uses));
    }
}
