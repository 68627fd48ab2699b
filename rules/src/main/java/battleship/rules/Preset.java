package battleship.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The rule sets that have names. Later releases may add more. */
public enum Preset {
    CLASSIC(classic()),
    TABLETOP(classic().named("tabletop").with(Disclosure.EVERY_HIT).with(Labels.ROW_LETTERS)),
    SALVO(classic().named("salvo").with(Turn.SALVO)),
    NO_TOUCH(classic().named("no-touch").with(Spacing.APART)),
    RUSSIAN(russian()),
    SHAPES(shapes()),
    RACE(shapes().named("race").with(Turn.AGAIN_AFTER_HIT).with(Contest.RACE)),
    SOLO_4(solo(4, 1, 1)),
    SOLO_5(solo(5, 1, 2)),
    SOLO_6(solo(6, 2, 2)),
    BLIND_SALVO(classic().named("blind-salvo").with(Turn.SALVO).with(Answers.TOTALS)),
    POLISH(polish()),
    BRAZILIAN(brazilian()),
    ARSENAL(arsenal());

    @SuppressWarnings("ImmutableEnumChecker") // Rules copies its lists.
    private final Rules rules;

    Preset(Rules rules) {
        this.rules = rules;
    }

    public Rules rules() {
        return rules;
    }

    /** The preset with this name, in any letter case. */
    public static Optional<Preset> named(String name) {
        return Arrays.stream(values())
                .filter(preset -> preset.rules().name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Whether these are a preset's rules, unchanged. */
    public static boolean includes(Rules rules) {
        return sameAs(rules).isPresent();
    }

    /** A preset's rules, if these are the same. */
    static Optional<Rules> sameAs(Rules rules) {
        return Arrays.stream(values())
                .map(Preset::rules)
                .filter(preset -> preset.name().equals(rules.name()))
                .filter(preset -> Objects.equals(preset, rules))
                .findAny();
    }

    private static Rules classic() {
        return new Rules(
                "classic",
                new Board(10, 10),
                fleet(
                        ships(1, "Carrier", 5),
                        ships(1, "Battleship", 4),
                        ships(1, "Cruiser", 3),
                        ships(1, "Submarine", 3),
                        ships(1, "Destroyer", 2)),
                Spacing.MAY_TOUCH,
                Turn.ONE_SHOT,
                Disclosure.WHEN_SUNK,
                Labels.COLUMN_LETTERS,
                Contest.BATTLE);
    }

    private static Rules russian() {
        return classic()
                .named("russian")
                .with(Spacing.APART)
                .with(Turn.AGAIN_AFTER_HIT)
                .with(fleet(
                        ships(1, "Battleship", 4),
                        ships(2, "Cruiser", 3),
                        ships(3, "Destroyer", 2),
                        ships(4, "Boat", 1)));
    }

    private static Rules polish() {
        return russian()
                .named("polish")
                .with(russian().fleet().stream()
                        .map(ship -> ship.with(Bending.BENDS))
                        .toList());
    }

    private static Rules brazilian() {
        Shape seaplane = new Shape(List.of(new Cell(0, 0), new Cell(1, 1), new Cell(0, 2)));
        return russian()
                .named("brazilian")
                .with(new Board(15, 15))
                .with(fleet(
                        ships(1, "Carrier", 5),
                        ships(2, "Battleship", 4),
                        Collections.nCopies(5, new ShipType("Seaplane", seaplane)),
                        ships(3, "Cruiser", 2),
                        ships(4, "Submarine", 1)));
    }

    private static Rules arsenal() {
        Shape square = new Shape(new Board(3, 3).everyCell().toList());
        Shape cross = new Shape(Stream.concat(Stream.of(Cell.TOP_LEFT), Cell.TOP_LEFT.neighbours())
                .toList());
        return classic()
                .named("arsenal")
                .withWeapons(List.of(
                        Weapon.strike("Air strike", cross, 2).carriedBy("Carrier"),
                        Weapon.strike("Bomb", square, 1).carriedBy("Battleship"),
                        Weapon.strike("Barrage", Shape.straight(3).orElseThrow(), 2)
                                .carriedBy("Cruiser"),
                        Weapon.torpedo("Torpedo", 2).carriedBy("Submarine"),
                        Weapon.scan("Sonar", square, 3).carriedBy("Submarine")));
    }

    private static Rules shapes() {
        Shape letterL = new Shape(List.of(new Cell(0, 0), new Cell(0, 1), new Cell(0, 2), new Cell(1, 2)));
        return classic()
                .named("shapes")
                .with(Spacing.APART)
                .with(fleet(List.of(new ShipType("L", letterL)), ships(1, "I", 4), ships(2, "Dot", 1)));
    }

    private static Rules solo(int side, int large, int small) {
        return classic()
                .named("solo-" + side)
                .with(new Board(side, side))
                .with(fleet(ships(large, "large", 3), ships(small, "small", 2)))
                .with(Disclosure.EVERY_HIT)
                .with(Labels.ROW_LETTERS_FROM_ZERO)
                .with(Contest.SOLO);
    }

    private static List<ShipType> ships(int count, String name, int length) {
        return Collections.nCopies(
                count, new ShipType(name, Shape.straight(length).orElseThrow()));
    }

    @SafeVarargs
    private static List<ShipType> fleet(List<ShipType>... kinds) {
        List<ShipType> fleet = new ArrayList<>();
        for (List<ShipType> twins : kinds) {
            fleet.addAll(twins);
        }
        return fleet;
    }
}
