package battleship.bots;

import static java.util.stream.Collectors.joining;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.Weapon;
import battleship.rules.game.Stock;
import battleship.rules.game.Use;
import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** How both protocols spell weapons. Each line is a new one, which a bot that knows no weapons ignores. */
final class WeaponProtocol {
    private WeaponProtocol() {}

    /** The lines that announce a weapon. */
    static List<String> lines(Weapon weapon) {
        List<String> lines = new ArrayList<>();
        String name = Protocol.word(weapon.name());
        lines.add("weapon " + name + " " + Json.word(weapon.kind()) + " " + weapon.uses()
                + weapon.shape()
                        .map(shape -> " " + Protocol.cells(shape.rotations().get(0)))
                        .orElse(""));
        weapon.ship().ifPresent(ship -> lines.add("carried " + name + " " + Protocol.word(ship)));
        return lines;
    }

    /** Nothing, for a kind that this release does not know. */
    static Optional<Weapon> readWeapon(String text) {
        Line name = Line.of(text);
        Line kind = Line.of(name.rest());
        Line uses = Line.of(kind.rest());
        return Arrays.stream(Weapon.Kind.values())
                .filter(known -> Json.word(known).equals(kind.word()))
                .findFirst()
                .map(known -> new Weapon(
                        name.word(),
                        known,
                        Optional.of(uses.rest())
                                .filter(cells -> !cells.isEmpty())
                                .map(cells -> new Shape(Protocol.readCells(cells).stream()
                                        .distinct()
                                        .toList())),
                        Optional.empty(),
                        count(uses.word())));
    }

    /** It comes before each turn. */
    static String armed(List<Stock> stocks) {
        return stocks.stream()
                .filter(stock -> stock.left() > 0)
                .map(stock -> " " + Protocol.word(stock.weapon().name()) + ":" + stock.left())
                .collect(joining("", "armed", ""));
    }

    /** It leaves out any weapon that the rules lack, as one of an unknown kind. */
    static List<Stock> readArmed(String text, Rules rules) {
        List<Stock> stocks = new ArrayList<>();
        for (Line line = Line.of(text); !line.word().isEmpty(); line = Line.of(line.rest())) {
            int colon = line.word().lastIndexOf(':');
            int left = count(line.word().substring(colon + 1));
            Use.weaponNamed(line.word().substring(0, Math.max(0, colon)), rules)
                    .value()
                    .ifPresent(weapon -> stocks.add(new Stock(weapon, left, Optional.empty())));
        }
        return stocks;
    }

    static String use(Use use) {
        return Protocol.word(use.weapon().name()) + " " + Protocol.LABELS.name(use.cell()) + " "
                + Json.word(use.heading());
    }

    /** Whether it may be used, and there, is for the rules to say. */
    static Use readUse(String text, Rules rules) {
        Line name = Line.of(text);
        Line at = Line.of(name.rest());
        Weapon weapon = Use.weaponNamed(name.word(), rules).match(known -> known, refusal -> {
            throw new BadInput(refusal.sentence());
        });
        Cell cell = Protocol.readCells(at.word()).get(0);
        return new Use(
                weapon,
                cell,
                Arrays.stream(Direction.values())
                        .filter(heading -> Json.word(heading).equals(at.rest().isEmpty() ? "down" : at.rest()))
                        .findFirst()
                        .orElseThrow(() ->
                                new BadInput(Text.quote(at.rest()) + " is not a direction: down, right, up or left.")));
    }

    private static int count(String uses) {
        if (!uses.matches("\\d{1,4}")) {
            throw new BadInput("A weapon has a number of uses.");
        }
        return Integer.parseInt(uses);
    }
}
