package battleship.solver.review;

import battleship.rules.Answer;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.ShipType;
import battleship.rules.game.Clue;
import battleship.solver.geometry.Cost;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Keeps a count true where ships of one shape are counted as twins although their names differ. */
final class Naming {
    /** The names that a count has to tell apart. The others are heard only once for each ship, as it sinks. */
    final List<String> telling = new ArrayList<>();

    /** The ships that no answer has sunk by name. */
    private final List<String> unheard = new ArrayList<>();

    Naming(Rules rules, List<Clue> clues) {
        rules.fleet().forEach(ship -> unheard.add(ship.name()));
        for (Clue clue : clues) {
            for (Answer answer : clue.hits()) {
                // Ships that sink to one total could be each other.
                boolean pinsOneShip =
                        answer.result() == Result.SUNK && clue.sinkings().size() == 1;
                answer.ship()
                        .filter(name -> !(pinsOneShip && unheard.remove(name)) && !telling.contains(name))
                        .ifPresent(telling::add);
            }
        }
    }

    /** The ways to hand out the names in any one layout of these types. */
    BigInteger ways(Cost cost) {
        BigInteger ways = BigInteger.ONE;
        for (List<ShipType> twins : cost.ships) {
            int named = 0;
            for (String name : twins.stream().map(ShipType::name).distinct().toList()) {
                for (int twin = 1; twin <= Collections.frequency(unheard, name); twin++) {
                    ways = ways.multiply(BigInteger.valueOf(++named)).divide(BigInteger.valueOf(twin));
                }
            }
        }
        return ways;
    }
}
