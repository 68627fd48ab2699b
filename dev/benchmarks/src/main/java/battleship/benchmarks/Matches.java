package battleship.benchmarks;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Spacing;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.placing.Dock;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** What the expert and the master gain by learning and hiding, over matches of 100 games, without search. The argument is the number of matches. */
public final class Matches {
    private static final Rules RULES = Preset.CLASSIC.rules();
    private static final Geometry SEA = Geometry.of(RULES);
    private static final Dock DOCK = Dock.empty(RULES);
    private static final int GAMES = 100;
    private static final int BAIT = 10;

    /** Who hides the fleets of one match, and hears how each was hunted. */
    private record Hider(Supplier<Fleet> place, Consumer<List<Clue>> hear) {}

    private final int matches;

    private Matches(int matches) {
        this.matches = matches;
    }

    public static void main(String[] arguments) {
        Matches run = new Matches(Integer.parseInt(arguments[0]));
        for (Level level : List.of(Level.EXPERT, Level.MASTER)) {
            run.report(level + "'s wins against hard, per cent", random -> wins(level, Level.HARD, random));
            run.report("a baiter against " + level, random -> hunt(level, true, baiter(random), random));
        }
        run.report(
                "a baiter against master with no history", random -> hunt(Level.MASTER, false, baiter(random), random));
        run.report("master's wins against expert, per cent", random -> wins(Level.MASTER, Level.EXPERT, random));
        run.report(
                "learning expert's shots at expert's fleets",
                random -> hunt(Level.EXPERT, true, expert(random), random));

        Map<String, Layouts> placers = new LinkedHashMap<>();
        placers.put("uniform", new Layouts(DOCK));
        placers.put("edge-loving", Layouts.edgeLoving(RULES));
        placers.put("never-touching", new Layouts(Dock.empty(RULES.with(Spacing.APART))));
        placers.forEach((name, layouts) -> {
            run.report(name + ": hard", random -> hunt(Level.HARD, false, drawing(layouts, random), random));
            run.report(
                    name + ": expert with no history",
                    random -> hunt(Level.EXPERT, false, drawing(layouts, random), random));
            run.report(
                    name + ": learning expert", random -> hunt(Level.EXPERT, true, drawing(layouts, random), random));
            run.report(
                    name + ": learning master", random -> hunt(Level.MASTER, true, drawing(layouts, random), random));
        });
    }

    /** The error is between matches, since the games of one are not independent. */
    private void report(String what, ToDoubleFunction<SplittableRandom> match) {
        Sample sample = new Sample();
        IntStream.range(0, matches)
                .parallel()
                .forEach(seed -> sample.add(match.applyAsDouble(new SplittableRandom(20_000L + seed))));
        System.out.println(what + ": " + sample.text(2));
    }

    private static Hider drawing(Layouts layouts, SplittableRandom random) {
        RandomGenerator own = random.split();
        return new Hider(() -> layouts.next(own).orElseThrow(), shots -> {});
    }

    private static Hider expert(SplittableRandom random) {
        Strategy strategy = new Strategy(Level.EXPERT, random.split());
        return new Hider(() -> strategy.place(DOCK).orElseThrow(), shots -> strategy.sawShots(SEA, shots));
    }

    /** It hides on the rim until a learner should believe in that, then in the middle, and so on by turns. */
    private static Hider baiter(SplittableRandom random) {
        RandomGenerator own = random.split();
        Layouts inland = new Layouts(
                DOCK, placement -> Arrays.stream(SEA.cellsOf[placement]).anyMatch(SEA::isOnRim) ? 0 : 1);
        Layouts rim = new Layouts(
                DOCK, placement -> Arrays.stream(SEA.cellsOf[placement]).allMatch(SEA::isOnRim) ? 1 : 0);
        int[] games = {0};
        return new Hider(
                () -> (games[0]++ % (2 * BAIT) < BAIT ? rim : inland).next(own).orElseThrow(), shots -> {});
    }

    private static double wins(Level level, Level opponent, SplittableRandom random) {
        List<Strategy> players =
                List.of(new Strategy(level, random.split(), false), new Strategy(opponent, random.split(), false));
        int wins = 0;
        for (int game = 0; game < GAMES; game++) {
            Strategy first = players.get(game % 2);
            Strategy second = players.get(1 - game % 2);
            Fleet firsts = first.place(DOCK).orElseThrow();
            Fleet seconds = second.place(DOCK).orElseThrow();
            List<Clue> opening = sink(first, seconds);
            List<Clue> replies = sink(second, firsts);
            wins += (opening.size() <= replies.size()) == (game % 2 == 0) ? 1 : 0;
            // The game ends with the first fleet sunk.
            first.sawFleet(SEA, seconds, Cell.TOP_LEFT);
            first.sawShots(SEA, replies.subList(0, Math.min(replies.size(), opening.size() - 1)));
            second.sawFleet(SEA, firsts, Cell.TOP_LEFT);
            second.sawShots(SEA, opening.subList(0, Math.min(opening.size(), replies.size())));
        }
        return 100.0 * wins / GAMES;
    }

    private static double hunt(Level level, boolean learns, Hider hider, SplittableRandom random) {
        Strategy hunter = new Strategy(level, random.split(), false);
        long shots = 0;
        for (int game = 0; game < GAMES; game++) {
            Fleet fleet = hider.place().get();
            List<Clue> clues = sink(hunter, fleet);
            hider.hear().accept(clues);
            shots += clues.size();
            if (learns) {
                hunter.sawFleet(SEA, fleet, Cell.TOP_LEFT);
            }
        }
        return (double) shots / GAMES;
    }

    private static List<Clue> sink(Strategy hunter, Fleet fleet) {
        return hunter.targeting(SEA, Attribution.NAMED).sink(fleet);
    }
}
