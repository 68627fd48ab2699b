package battleship.solver.review;

import battleship.rules.Answer;
import battleship.rules.Disclosure;
import battleship.rules.ShipType;
import battleship.rules.game.Afloat;
import battleship.rules.notation.ShotLog;
import battleship.solver.geometry.Cost;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Covers;
import battleship.solver.odds.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a shot log leaves of a fleet. A sinking that names no ship may leave it open which one sank.
 *
 * @param sure the ships that are afloat however the hits are explained, in the order of the fleet
 * @param count how many are afloat, which may be more; nothing, where sinkings are untold
 */
public record ShipsAfloat(List<String> sure, OptionalInt count) {
    /** The words of bit sets that it goes through. Past that it doubts any ship that could have sunk by itself. */
    private static final int WORK = 20_000_000;

    /** Of a log that can be true. */
    public static ShipsAfloat of(ShotLog log) {
        List<Answer> sinkings =
                log.clues().stream().flatMap(clue -> clue.sinkings().stream()).toList();
        int count = log.rules().fleet().size() - sinkings.size();
        List<String> unheard = Afloat.onPaper(log.clues(), log.rules());
        boolean isUntold = log.rules().disclosure() == Disclosure.UNTOLD;
        int unnamed = isUntold ? unheard.size() : unheard.size() - count;
        if (unnamed == 0) {
            return new ShipsAfloat(unheard, OptionalInt.of(count));
        }
        Geometry geometry = Geometry.of(new Cost(log.rules(), new Naming(log.rules(), log.clues()).telling));
        int[] mostSunk = mostSunk(Evidence.of(geometry, log.clues()));
        List<String> sure = new ArrayList<>(unheard);
        for (ShipType ship : log.rules().shipTypes()) {
            int type = geometry.typeNamed(ship.name());
            long heard = geometry.counts[type]
                    - unheard.stream()
                            .filter(name -> geometry.typeNamed(name) == type)
                            .count();
            Collections.nCopies((int) Math.min(unnamed, mostSunk[type] - heard), ship.name())
                    .forEach(sure::remove);
        }
        return new ShipsAfloat(sure, isUntold ? OptionalInt.empty() : OptionalInt.of(count));
    }

    /** By type. */
    private static int[] mostSunk(Evidence evidence) {
        Geometry geometry = evidence.slots.geometry;
        int[] most = new int[geometry.counts.length];
        Covers covers = new Covers(geometry).settle(evidence);
        long steps = covers.visit(WORK / covers.slots.words / covers.stepCost(), () -> {
            int[] sunk = new int[most.length];
            for (int ship = 0; ship < covers.depth(); ship++) {
                sunk[covers.slots.typeOf[covers.placed[ship]]] += evidence.intact(covers.placed[ship]) == 0 ? 1 : 0;
            }
            Arrays.setAll(most, type -> Math.max(most[type], sunk[type]));
            return true;
        });
        for (int type = 0; steps < 0 && type < most.length; type++) {
            boolean couldSink = Arrays.stream(evidence.possible(type)).anyMatch(slot -> evidence.intact(slot) == 0);
            most[type] = couldSink ? geometry.counts[type] : 0;
        }
        return most;
    }
}
