package battleship.rules;

import static java.util.function.Predicate.not;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a rule set must satisfy. Each check may rely on those before it. */
final class Playability {
    private Playability() {}

    static Verdict<Rules> of(Rules unchecked) {
        return Verdict.accept(unchecked)
                .check(rules -> Limit.faultsInName(rules.name()))
                .check(rules -> Limit.COLUMNS.exceededBy(rules.board().columns()))
                .check(rules -> Limit.ROWS.exceededBy(rules.board().rows()))
                .check(rules -> Limit.SHIPS.exceededBy(rules.fleet().size()))
                .check(rules -> rules.shipTypes().stream().flatMap(ship -> ship.checked().refusal().stream()))
                .check(Playability::namesakes)
                .check(Playability::oversizeShips)
                .check(Playability::overcrowding)
                .check(rules -> rules.letters().checked().refusal().stream())
                .check(rules -> rules.cellNames().covering(rules.board()).refusal().stream())
                .check(rules -> rules.turn().objectionsTo(volleyOptions(rules)))
                .check(Playability::twoVolleySizes)
                .check(rules -> Limit.SHOTS.exceededBy(
                        rules.shots().orElseGet(() -> shotsOfShips(rules).sum())))
                .check(Playability::tellingShots)
                .check(Playability::salvoWithoutShips)
                .check(rules ->
                        VolleySize.of(rules).objectionsTo(rules.disclosure().objectionsToCountingShips()))
                .check(rules -> Limit.WEAPONS.exceededBy(rules.weapons().size()))
                .check(rules -> rules.weapons().stream().flatMap(weapon -> faults(weapon, rules).refusal().stream()));
    }

    private static Verdict<Weapon> faults(Weapon unchecked, Rules rules) {
        List<String> names =
                rules.weapons().stream().map(Weapon::name).map(Text::key).toList();
        List<String> ships = rules.shipTypes().stream().map(ShipType::name).toList();
        return unchecked
                .checked()
                .check(weapon -> rules.turn().objectionsToWeapons())
                .check(weapon -> Limit.Range.atMost(1)
                        .outside(Collections.frequency(names, Text.key(weapon.name())))
                        .map(namesakes -> Reason.MEANINGLESS.because(
                                Message.of("rules.same-weapon-name").with("weapon", weapon.name()))))
                .check(weapon -> weapon.ship().stream()
                        .filter(not(ships::contains))
                        .map(stranger -> Reason.NO_SUCH_SHIP.because(Message.of("rules.weapon-without-ship")
                                .with("weapon", weapon.name())
                                .with("text", Text.shortened(stranger))
                                .withTexts("names", ships))))
                .check(weapon -> weapon.ship().stream()
                        .flatMap(ship -> rules.disclosure().objectionsToCarrying(weapon)));
    }

    private static Stream<Refusal> namesakes(Rules rules) {
        return rules.shipTypes().stream()
                .flatMap(ship -> rules.shipTypes().stream()
                        .filter(not(ship::equals))
                        .filter(other -> Text.key(other.name()).equals(Text.key(ship.name()))))
                .map(namesake -> Reason.MEANINGLESS.because(
                        Message.of("rules.same-ship-name").with("ship", namesake.name())));
    }

    private static Stream<Refusal> oversizeShips(Rules rules) {
        Cells board = rules.board().cells();
        return rules.shipTypes().stream()
                .filter(ship -> ship.outlines().stream()
                        .noneMatch(cells -> cells.stream().allMatch(board::contains)))
                .map(ship -> Reason.CANNOT_FIT.because(Message.of("fit.ship-too-big")
                        .with("ship", ship.name())
                        .with("board", rules.board().toString())));
    }

    private static Stream<Refusal> overcrowding(Rules rules) {
        int room = rules.board().columns() * rules.board().rows();
        return Limit.Range.atMost(room)
                .outside(rules.fleetCells())
                .map(needed -> Reason.CANNOT_FIT.because(
                        Message.of("fit.too-many-cells").with("count", needed).with("room", room)));
    }

    private static Stream<Refusal> salvoWithoutShips(Rules rules) {
        return rules.contest().hider().stream()
                .flatMap(
                        nobody -> VolleySize.of(rules).objectionsTo(rules.turn().objectionsToHavingNoShips()));
    }

    private static Stream<Refusal> volleyOptions(Rules rules) {
        Stream<Refusal> shots = IntStream.concat(rules.shots().stream(), unusualShots(rules))
                .mapToObj(count -> Reason.MEANINGLESS.because(Message.of("rules.shots-without-salvo")));
        return Stream.concat(shots, rules.answers().objectionsToSingleShots());
    }

    private static Stream<Refusal> twoVolleySizes(Rules rules) {
        return rules.shots().stream()
                .flatMap(fixed -> unusualShots(rules))
                .mapToObj(count -> Reason.MEANINGLESS.because(Message.of("rules.two-volley-sizes")));
    }

    /** The size of a volley would tell which ship had sunk. */
    private static Stream<Refusal> tellingShots(Rules rules) {
        return shotsOfShips(rules)
                .filter(shots -> shots != rules.fleet().get(0).shots())
                .boxed()
                .flatMap(unequal -> rules.disclosure().objectionsToUnequalShots());
    }

    private static IntStream unusualShots(Rules rules) {
        return shotsOfShips(rules).filter(shots -> shots != 1);
    }

    private static IntStream shotsOfShips(Rules rules) {
        return rules.fleet().stream().mapToInt(ShipType::shots);
    }
}
