package battleship.benchmarks.training;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.optim.PointValuePair;
import org.apache.commons.math3.optim.linear.LinearConstraint;
import org.apache.commons.math3.optim.linear.LinearConstraintSet;
import org.apache.commons.math3.optim.linear.LinearObjectiveFunction;
import org.apache.commons.math3.optim.linear.NonNegativeConstraint;
import org.apache.commons.math3.optim.linear.PivotSelectionRule;
import org.apache.commons.math3.optim.linear.Relationship;
import org.apache.commons.math3.optim.linear.SimplexSolver;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;

/** Hiding and seeking on a board of a dozen cells or so, solved exactly. The seeker pays a point for each shot. */
final class ExactGame {
    private static final double CLOSE = 1e-6;

    final List<Fleet> fleets = new ArrayList<>();
    private final Rules rules;

    /** A way to shoot: its mean shots, weighted by the hider's chances, and by fleet the shots that it needs. */
    record Seeker(double mean, Map<Integer, Integer> shots) {}

    private record Position(List<Integer> fleets, Cells hits) {}

    ExactGame(Rules rules) {
        this.rules = rules;
        place(List.of(), rules.board().cells());
    }

    /**
     * The shots that best play on both sides comes to. A linear program gives the best hider against the seekers so far,
     * and the best seeker against that hider joins them, until it does no better than they do.
     */
    double value() {
        int count = fleets.size();
        double[] chances = new double[count];
        Arrays.fill(chances, 1.0 / count);
        double[] total = new double[count + 1];
        Arrays.fill(total, 0, count, 1);
        double[] shots = new double[count + 1];
        shots[count] = 1;
        List<LinearConstraint> limits = new ArrayList<>(List.of(new LinearConstraint(total, Relationship.EQ, 1)));
        double value = Double.POSITIVE_INFINITY;
        for (Seeker seeker = bestSeeker(chances); seeker.mean < value - CLOSE; seeker = bestSeeker(chances)) {
            double[] row = shots.clone();
            seeker.shots.forEach((fleet, needed) -> row[fleet] = -needed);
            limits.add(new LinearConstraint(row, Relationship.LEQ, 0));
            PointValuePair hider = new SimplexSolver()
                    .optimize(
                            new LinearObjectiveFunction(shots, 0),
                            new LinearConstraintSet(limits),
                            GoalType.MAXIMIZE,
                            new NonNegativeConstraint(true),
                            PivotSelectionRule.BLAND);
            chances = hider.getPoint();
            value = hider.getValue();
        }
        return value;
    }

    /** The chances are by fleet. */
    Seeker bestSeeker(double[] chances) {
        return best(
                new Position(IntStream.range(0, fleets.size()).boxed().toList(), Cells.NONE), chances, new HashMap<>());
    }

    private Seeker best(Position position, double[] chances, Map<Position, Seeker> known) {
        Seeker best = known.get(position);
        if (best != null) {
            return best;
        }
        Cells worthAShot = position.fleets.stream()
                .map(fleet -> fleets.get(fleet).cells())
                .reduce(Cells.NONE, Cells::union)
                .without(position.hits);
        best = worthAShot.stream()
                .map(cell -> after(cell, position, chances, known))
                .min(comparingDouble(Seeker::mean))
                .orElse(new Seeker(0, Map.of()));
        known.put(position, best);
        return best;
    }

    private Seeker after(Cell cell, Position position, double[] chances, Map<Position, Seeker> known) {
        Map<Answer, List<Integer>> byAnswer = position.fleets.stream()
                .collect(groupingBy(fleet -> fleets.get(fleet).answer(cell, position.hits, rules.disclosure())));
        Map<Integer, Integer> shots = new HashMap<>();
        byAnswer.forEach((answer, left) -> {
            Cells hits = answer.result() == Result.MISS ? position.hits : position.hits.with(cell);
            Seeker rest = best(new Position(left, hits), chances, known);
            left.forEach(fleet -> shots.put(fleet, 1 + rest.shots.getOrDefault(fleet, 0)));
        });
        return new Seeker(
                shots.entrySet().stream()
                        .mapToDouble(each -> chances[each.getKey()] * each.getValue())
                        .sum(),
                shots);
    }

    /** For ships that differ, and may touch. */
    private void place(List<Ship> placed, Cells free) {
        if (placed.size() == rules.fleet().size()) {
            fleets.add(new Fleet(placed));
            return;
        }
        for (Ship ship : rules.fleet().get(placed.size()).placements(free)) {
            place(Stream.concat(placed.stream(), Stream.of(ship)).toList(), free.without(Cells.of(ship.cells())));
        }
    }
}
