package battleship.coach.fleets;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import battleship.coach.proof.Position;
import battleship.formats.json.Json;
import battleship.rules.Fleet;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.solver.FleetGenerator;
import battleship.solver.geometry.Geometry;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** Lets each level hunt one fleet again and again, and random fleets beside it. No level learns from one hunt to the next. */
public final class Trial {
    /** They take turns: the first three levels, the expert, the master, and the master on a random fleet. */
    public static final int STEPS = 400;

    /** As docs/solver.md gives it. The few hunts that a player waits for would be fifty times less sure. */
    static final Figure EXPERT_AT_RANDOM = new Figure(43.58, 0.02);

    /** A hunt of the first three levels takes well under a hundredth of the time of the others. */
    private static final int QUICK_HUNTS_A_ROUND = 40;

    private final Fleet fleet;
    private final RandomGenerator random;
    private final FleetGenerator others = FleetGenerator.of(Position.RULES);
    private final Map<Level, Results> results = new EnumMap<>(Level.class);
    private int steps;

    /**
     * A number of shots.
     *
     * @param mean over the hunts
     * @param error its standard error
     */
    public record Figure(double mean, double error) {}

    private static final class Shots {
        int hunts;
        double sum;
        double squares;

        void add(int shots) {
            hunts++;
            sum += shots;
            squares += shots * shots;
        }

        Figure figure() {
            double mean = sum / hunts;
            return new Figure(mean, Math.sqrt(Math.max(0, squares - sum * mean) / (hunts - 1) / hunts));
        }
    }

    /** How one level has done. */
    public static final class Results {
        private static final int FEWEST_HUNTS = 5;

        private final Shots own = new Shots();
        private final Shots random = new Shots();
        private final Map<String, Integer> foundFirst = new TreeMap<>();
        private final Level level;
        private final Strategy strategy;

        Results(Level level, RandomGenerator dice) {
            this.level = level;
            strategy = new Strategy(level, dice);
        }

        /** Whether there are enough hunts for an error to mean something. */
        public boolean isReady() {
            return own.hunts >= FEWEST_HUNTS;
        }

        public Figure own() {
            return own.figure();
        }

        public Figure random() {
            return level == Level.EXPERT ? EXPERT_AT_RANDOM : random.figure();
        }

        /** The ship that is most often hit first. */
        String firstFound() {
            return Collections.max(foundFirst.keySet(), comparingInt(ship -> foundFirst.getOrDefault(ship, 0)));
        }

        double firstFoundShare() {
            return (double) foundFirst.getOrDefault(firstFound(), 0) / own.hunts;
        }

        private List<Clue> hunt(Fleet hidden) {
            return strategy.targeting(Geometry.of(Position.RULES), Attribution.NAMED)
                    .sink(hidden);
        }
    }

    public Trial(Fleet fleet, RandomGenerator seeds) {
        this.fleet = fleet;
        random = new SplittableRandom(seeds.nextLong());
        for (Level level : Level.values()) {
            results.put(level, new Results(level, new SplittableRandom(seeds.nextLong())));
        }
    }

    /** A step takes a moment. The first gives figures for the quick levels. */
    public void step() {
        switch (steps++ % 4) {
            case 0 -> {
                for (int hunt = 0; hunt < QUICK_HUNTS_A_ROUND; hunt++) {
                    for (Level level : List.of(Level.EASY, Level.MEDIUM, Level.HARD)) {
                        huntOwn(of(level));
                        huntRandom(of(level));
                    }
                }
            }
            case 1 -> huntOwn(of(Level.EXPERT));
            case 2 -> huntOwn(of(Level.MASTER));
            default -> huntRandom(of(Level.MASTER));
        }
    }

    private void huntOwn(Results so) {
        List<Clue> clues = so.hunt(fleet);
        so.own.add(clues.size());
        clues.stream()
                .flatMap(clue -> fleet.shipAt(clue.cell()).stream())
                .findFirst()
                .ifPresent(ship -> so.foundFirst.merge(ship.name(), 1, Integer::sum));
    }

    private void huntRandom(Results so) {
        so.random.add(so.hunt(others.next(random).orElseThrow()).size());
    }

    /** From 0 to 1. */
    public double done() {
        return (double) steps / STEPS;
    }

    public Results of(Level level) {
        return requireNonNull(results.get(level));
    }

    public Fleet fleet() {
        return fleet;
    }

    /** As {@code fleet --test --json} prints it. */
    public ObjectNode json() {
        ObjectNode json = Json.object();
        put(json.putObject("shots"), so -> so.own().mean());
        put(json.putObject("errors"), so -> so.own().error());
        put(json.putObject("randomShots"), so -> so.random().mean());
        put(json.putObject("randomErrors"), so -> so.random().error());
        ObjectNode first = json.putObject("foundFirst");
        ObjectNode games = json.putObject("games");
        results.forEach((level, so) -> {
            first.put(level.toString(), so.firstFound());
            games.put(level.toString(), so.own.hunts);
        });
        return json;
    }

    private void put(ObjectNode json, ToDoubleFunction<Results> figure) {
        results.forEach((level, so) -> json.put(level.toString(), Math.round(100 * figure.applyAsDouble(so)) / 100.0));
    }
}
