package battleship.rules.game;

import static java.util.function.Predicate.not;

import battleship.rules.Limit;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Weapon;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a player has left of one weapon. Everyone knows it.
 *
 * @param weapon which
 * @param unused the uses that have not been made
 * @param lostWith its ship, once that has sunk
 */
public record Stock(Weapon weapon, int unused, Optional<String> lostWith) {
    static Stock of(Weapon weapon, List<Weapon> used, List<String> shipsAfloat) {
        return new Stock(
                weapon,
                weapon.uses() - Collections.frequency(used, weapon),
                weapon.ship().stream().filter(not(shipsAfloat::contains)).findAny());
    }

    /** The uses that can still be made. */
    public int left() {
        return lostWith.map(ship -> 0).orElse(unused);
    }

    /** Why it cannot be used now, if it cannot. */
    Stream<Refusal> objections() {
        Stream<Message> spent = Limit.Range.atLeast(1)
                .outside(unused)
                .map(none -> Message.of("aim.weapon-spent").with("weapon", weapon.name()));
        Stream<Message> lost = lostWith.stream()
                .map(ship -> Message.of("aim.weapon-lost")
                        .with("weapon", weapon.name())
                        .with("ship", ship));
        return Stream.concat(spent, lost).map(Reason.NO_SUCH_WEAPON::because);
    }
}
