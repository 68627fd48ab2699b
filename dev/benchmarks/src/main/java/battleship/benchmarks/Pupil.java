package battleship.benchmarks;

import static java.util.Comparator.comparingDouble;

import battleship.coach.lessons.Lesson;
import battleship.coach.proof.LayoutsLeft;
import battleship.coach.proof.Position;
import battleship.coach.proof.Proof;
import battleship.rules.Answer;
import battleship.rules.Fleet;
import battleship.rules.Result;
import battleship.solver.geometry.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Hunts a fleet with the lessons up to one, and with none of the later ones. Among equal cells it picks at random. */
final class Pupil {
    private static final int MOST_LAYOUTS_THOUGHT_THROUGH = 16;
    private static final Geometry GEOMETRY = Geometry.of(Position.RULES);
    private static final int[] STEPS = {1, -1, Position.SIZE, -Position.SIZE};

    private final Lesson last;
    private final RandomGenerator random;
    private final boolean[] tried = new boolean[Position.CELLS];

    /** The hits that it takes to be on a ship afloat. */
    private final List<Integer> wounds = new ArrayList<>();

    private Position position;

    Pupil(Lesson last, Fleet fleet, RandomGenerator random) {
        this.last = last;
        this.random = random;
        position = Position.of(Position.SIZE, fleet, List.of());
    }

    int shots() {
        while (position.hitsLeft() > 0) {
            int cell = provenBest().orElseGet(this::favourite);
            position = position.after(Position.cell(cell));
            tried[cell] = true;
            Answer answer = position.last().answer();
            if (answer.result() != Result.MISS) {
                wounds.add(cell);
            }
            answer.sunkShip().ifPresent(ship -> sank(ship, cell));
        }
        return position.clues().size();
    }

    private boolean knows(Lesson lesson) {
        return last.compareTo(lesson) >= 0;
    }

    /** Until it knows better, it takes every hit so far to have been on the ship that sank. */
    private void sank(String ship, int cell) {
        if (!knows(Lesson.TOUCHING)) {
            wounds.clear();
        }
        placesOf(ship)
                .map(place -> Arrays.stream(place).boxed().toList())
                .filter(place -> place.contains(cell) && wounds.containsAll(place))
                .findFirst()
                .ifPresent(wounds::removeAll);
    }

    private Optional<Integer> provenBest() {
        return Optional.of(position)
                .filter(late -> knows(Lesson.ENDGAME) && late.afloat().size() <= 2)
                .flatMap(late -> LayoutsLeft.of(late, MOST_LAYOUTS_THOUGHT_THROUGH))
                .flatMap(left -> Proof.of(left, Integer.MAX_VALUE))
                .map(proof -> Position.index(proof.best().get(0)));
    }

    private int favourite() {
        double[] liking = new double[Position.CELLS];
        if (knows(Lesson.MIDDLE)) {
            position.afloat().stream()
                    .flatMap(ship -> placesOf(ship.name()))
                    .filter(place -> Arrays.stream(place).noneMatch(cell -> tried[cell] && !wounds.contains(cell)))
                    .flatMapToInt(Arrays::stream)
                    .forEach(cell -> liking[cell]++);
        }
        for (int cell = 0; cell < liking.length; cell++) {
            boolean hasRoom = liking[cell] > 0 || !knows(Lesson.MIDDLE);
            liking[cell] += random.nextDouble()
                    + (knows(Lesson.CHESSBOARD) && hasRoom && wounds.isEmpty() ? 100 * GEOMETRY.colour(cell) : 0);
        }
        for (int wound : knows(Lesson.FOLLOWING) ? wounds : List.<Integer>of()) {
            for (int step : STEPS) {
                if (isBeside(wound, wound + step)) {
                    boolean isInLine = isBeside(wound, wound - step) && wounds.contains(wound - step);
                    liking[wound + step] += isInLine ? 10_000 : 1000;
                }
            }
        }
        return IntStream.range(0, liking.length)
                .filter(cell -> !tried[cell])
                .boxed()
                .max(comparingDouble(cell -> liking[cell]))
                .orElseThrow();
    }

    private static boolean isBeside(int cell, int other) {
        return Arrays.stream(GEOMETRY.beside[cell]).anyMatch(near -> near == other);
    }

    private static Stream<int[]> placesOf(String ship) {
        int type = GEOMETRY.typeNamed(ship);
        return Arrays.stream(GEOMETRY.cellsOf, GEOMETRY.firstPlacement[type], GEOMETRY.firstPlacement[type + 1]);
    }
}
