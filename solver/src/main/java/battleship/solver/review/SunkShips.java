package battleship.solver.review;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.game.Clue;
import battleship.solver.geometry.Cost;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Covers;
import battleship.solver.odds.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the sunk ships whose cells the answers prove: those that lie the same way however the hits are explained. */
public final class SunkShips {
    /** Steps of search for one doubt. Past it the ship is left undrawn, which is never wrong. */
    private static final int BUDGET = 2000;

    private static final int BUDGET_FOR_TOTALS = 10_000;

    /** The placements that it tries, or the words of sets that it goes through, for all its doubts together. */
    private static final int WORK = 2_000_000;

    private final Geometry geometry;
    private final List<Clue> clues;

    /** By cell: its place among the clues, or -1. */
    private final int[] called;

    /** By hit cell: the placements that agree with every answer on their cells. */
    private final Map<Integer, int[]> options = new LinkedHashMap<>();

    private final boolean[] covered;
    private final int[] left;
    private int steps;
    private int work;

    private SunkShips(Geometry geometry, List<Clue> clues) {
        this.geometry = geometry;
        this.clues = clues;
        called = new int[geometry.cells];
        Arrays.fill(called, -1);
        for (int at = 0; at < clues.size(); at++) {
            called[geometry.index(clues.get(at).cell())] = at;
        }
        for (int cell = 0; cell < geometry.cells; cell++) {
            if (isHit(cell)) {
                options.put(
                        cell,
                        Arrays.stream(geometry.over[cell]).filter(this::agrees).toArray());
            }
        }
        covered = new boolean[geometry.cells];
        left = geometry.counts.clone();
    }

    /** The clues are on a board of their own, and the ships are given in waters with this top left. */
    public static List<Ship> proven(Rules rules, List<Clue> all, Cell corner) {
        if (all.stream().anyMatch(clue -> clue.cells().size() > 1)) {
            return provenByTotals(rules, all, corner);
        }
        // Without the scans it may prove less, which is never wrong.
        List<Clue> clues = all.stream().filter(clue -> clue.scan().isEmpty()).toList();
        List<Ship> proven = new ArrayList<>();
        List<Clue> sinkings = clues.stream()
                .filter(clue -> clue.answer().result() == Result.SUNK)
                .toList();
        if (!sinkings.isEmpty()) {
            Geometry geometry = Geometry.of(rules);
            SunkShips search = new SunkShips(geometry, clues);
            for (Clue sinking : sinkings) {
                int[] ways = search.options.getOrDefault(geometry.index(sinking.cell()), new int[0]);
                int[] possible = ways.length == 1
                        ? ways
                        : Arrays.stream(ways)
                                .filter(search::isPossible)
                                .limit(2)
                                .toArray();
                if (possible.length == 1) {
                    sinking.answer()
                            .ship()
                            .or(() -> onlyName(geometry, possible[0]))
                            .ifPresent(name -> proven.add(geometry.ship(name, possible[0], corner)));
                }
            }
        }
        return proven;
    }

    private static Optional<String> onlyName(Geometry geometry, int placement) {
        List<ShipType> ships = geometry.cost.ships.get(geometry.typeOf[placement]);
        return Optional.of(ships.get(0))
                .filter(first -> ships.stream().allMatch(first::equals))
                .map(ShipType::name);
    }

    /** The sunk ships that are in every cover. */
    private static List<Ship> provenByTotals(Rules rules, List<Clue> clues, Cell corner) {
        if (clues.stream().allMatch(clue -> clue.sinkings().isEmpty()) || new Cost(rules, List.of()).isLarge) {
            return List.of();
        }
        Geometry geometry = Geometry.of(rules);
        Evidence evidence = Evidence.of(geometry, clues);
        Covers covers = new Covers(geometry).settle(evidence);
        List<List<Integer>> common = new ArrayList<>();
        long steps = covers.visit(Math.min(BUDGET_FOR_TOTALS, WORK / covers.slots.words / covers.stepCost()), () -> {
            List<Integer> sunk = Arrays.stream(covers.placed, 0, covers.depth())
                    .filter(slot -> evidence.intact(slot) == 0)
                    .boxed()
                    .toList();
            if (common.isEmpty()) {
                common.add(new ArrayList<>(sunk));
            }
            common.get(0).retainAll(sunk);
            return !common.get(0).isEmpty();
        });
        return steps < 0 || common.isEmpty()
                ? List.of()
                : common.get(0).stream()
                        .map(slot -> geometry.ship(
                                geometry.types.get(covers.slots.typeOf[slot]).name(),
                                covers.slots.placement(slot),
                                corner))
                        .toList();
    }

    private boolean isHit(int cell) {
        return called[cell] >= 0 && clues.get(called[cell]).answer().result() != Result.MISS;
    }

    private boolean agrees(int placement) {
        int[] cells = geometry.cellsOf[placement];
        boolean allHit = true;
        int last = -1;
        for (int cell : cells) {
            allHit &= isHit(cell);
            last = Math.max(last, called[cell]);
        }
        for (int cell : cells) {
            if (called[cell] >= 0) {
                Answer answer = clues.get(called[cell]).answer();
                Result expected = allHit && called[cell] == last ? Result.SUNK : Result.HIT;
                if (answer.result() != expected
                        || (answer.ship().isPresent() && geometry.typeNamedIn(answer) != geometry.typeOf[placement])) {
                    return false;
                }
            }
            for (int near : geometry.margin[cell]) {
                if (isHit(near) && !geometry.covers(placement, near)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isPossible(int placement) {
        steps = 0;
        return work > WORK || leavesAWay(placement);
    }

    /** Whether other ships can cover the hits that this one leaves. */
    private boolean leavesAWay(int placement) {
        set(placement, true);
        int[] fewest = null;
        for (Map.Entry<Integer, int[]> hit : options.entrySet()) {
            if (!covered[hit.getKey()] && (fewest == null || fewest.length > 1)) {
                work += hit.getValue().length;
                int[] fitting = Arrays.stream(hit.getValue()).filter(this::fits).toArray();
                fewest = fewest == null || fitting.length < fewest.length ? fitting : fewest;
            }
        }
        boolean found = fewest == null
                || ++steps > BUDGET
                || work > WORK
                || Arrays.stream(fewest).anyMatch(this::leavesAWay);
        set(placement, false);
        return found;
    }

    private boolean fits(int placement) {
        for (int cell : geometry.cellsOf[placement]) {
            if (covered[cell]) {
                return false;
            }
        }
        return left[geometry.typeOf[placement]] > 0;
    }

    private void set(int placement, boolean placed) {
        left[geometry.typeOf[placement]] += placed ? -1 : 1;
        for (int cell : geometry.cellsOf[placement]) {
            covered[cell] = placed;
        }
    }
}
