package battleship.rules.notation;

import static java.util.Comparator.comparingInt;
import static java.util.function.Predicate.not;

import battleship.rules.Answer;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.game.Call;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a fleet's ships may be called: their own names, and those of other editions of the classic game. The edition
 * that has a Patrol Boat of 2 cells has a Destroyer of 3.
 */
final class ShipNames {
    private static final ShipType DESTROYER = straight("Destroyer", 2);
    private static final List<ShipType> THREES = List.of(straight("Cruiser", 3), straight("Submarine", 3));
    private static final List<Name> OTHER_EDITIONS = Stream.of(
                    spellings("Aircraft Carrier", straight("Carrier", 5)),
                    spellings("Battle Ship", straight("Battleship", 4)),
                    spellings("Sub", straight("Submarine", 3)),
                    spellings("Patrol Boat", DESTROYER),
                    spellings("Patrol", DESTROYER),
                    spellings("PT Boat", DESTROYER))
            .flatMap(Function.identity())
            .toList();

    private final List<Name> all;
    private final List<Name> patrolBoats;
    private final List<Name> longDestroyers;
    private final String context;

    /** A name as it is spelt, its {@linkplain Text#key key}, and the ship that it stands for. */
    record Name(String text, String key, ShipType ship) {
        Name(String text, ShipType ship) {
            this(text, Text.key(text), ship);
        }
    }

    /**
     * The names for one file, log or line.
     *
     * @param unclaimed the ships that a Destroyer of 3 could still be
     * @param context the key of all that was written, whose names tell the edition
     */
    ShipNames(Rules rules, List<ShipType> unclaimed, String context) {
        List<Name> own = rules.shipTypes().stream()
                .map(ship -> new Name(ship.name(), ship))
                .toList();
        List<Name> foreign = OTHER_EDITIONS.stream()
                .flatMap(name -> like(name.ship(), rules.fleet()).map(ship -> new Name(name.text(), ship)))
                .filter(name -> Collections.frequency(rules.fleet(), name.ship()) == 1)
                .filter(name -> own.stream().map(Name::key).noneMatch(name.key()::equals))
                .toList();
        this.context = context;
        List<Name> plain = Stream.concat(own.stream(), foreign.stream()).toList();
        patrolBoats = foreign.stream()
                .filter(name -> name.ship().name().equals(DESTROYER.name()))
                .toList();
        List<ShipType> mentioned = mentioned(plain).map(Name::ship).toList();
        longDestroyers = THREES.stream()
                .flatMap(three -> like(three, unclaimed))
                .filter(not(mentioned::contains))
                .map(three -> new Name(DESTROYER.name(), three))
                .toList();
        all = Stream.of(destroyerBeside(mentioned(patrolBoats)), plain.stream(), destroyerBeside(patrolBoats.stream()))
                .flatMap(Function.identity())
                .distinct()
                .sorted(comparingInt(name -> -name.text().length()))
                .toList();
    }

    /** Longest first. A name with two meanings comes twice, with the likelier one first. */
    List<Name> all() {
        return all;
    }

    /** The call with the fleet's own name for its ships. */
    Call translated(Call call) {
        return new Call(
                call.cells(),
                call.hits().stream()
                        .map(said -> new Answer(said.result(), said.ship().map(this::ownName)))
                        .toList());
    }

    /** A second Destroyer is most likely another edition's, which only its length could have shown. */
    Stream<Refusal> secondDestroyer(Ship ship, Dock dock) {
        return patrolBoats.stream()
                .map(Name::ship)
                .filter(not(dock.waiting()::contains))
                .filter(placed -> placed.name().equals(ship.name()))
                .flatMap(placed -> longDestroyers.stream())
                .map(three -> Reason.NO_SUCH_SHIP.because(Message.of("place.second-destroyer")
                        .with("ship", three.ship().name())));
    }

    private String ownName(String text) {
        return all().stream()
                .filter(name -> name.text().equals(text))
                .findFirst()
                .orElseThrow()
                .ship()
                .name();
    }

    private Stream<Name> mentioned(List<Name> names) {
        return names.stream().filter(name -> context.contains(name.key()));
    }

    private Stream<Name> destroyerBeside(Stream<Name> boats) {
        return boats.flatMap(boat -> longDestroyers.stream().findFirst().stream());
    }

    /** The ships with a classic one's name and shape, whatever else the rules give them. */
    private static Stream<ShipType> like(ShipType classic, List<ShipType> ships) {
        return ships.stream().distinct().filter(ship -> new ShipType(ship.name(), ship.shape()).equals(classic));
    }

    private static Stream<Name> spellings(String name, ShipType ship) {
        return Stream.of(" ", "-", "")
                .map(joint -> new Name(name.replace(" ", joint), ship))
                .distinct();
    }

    private static ShipType straight(String name, int length) {
        return new ShipType(name, Shape.straight(length).orElseThrow());
    }
}
