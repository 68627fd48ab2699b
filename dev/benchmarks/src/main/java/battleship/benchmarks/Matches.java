package battleship.benchmarks;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Spacing;
import battleship.rules.game.Attribution;
import battleship.rules.game.Call;
import battleship.rules.placing.Dock;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** What the expert gains by learning and hiding, over matches of 100 games, without search. The argument is the number of matches. */
public final class Matches {
    private static final Rules RULES = Preset.CLASSIC.rules();
    private static final Geometry SEA = Geometry.of(RULES);
    private static final Dock DOCK = Dock.empty(RULES);
    private static final int GAMES = 100;

    /** Who hides the fleets of one match, and hears how each was hunted. */
    private record Hider(Supplier<Fleet> place, Consumer<List<Call>> hear) {}

    private final int matches;

    private Matches(int matches) {
        this.matches = matches;
    }

    public static void main(String[] arguments) {
        Matches run = new Matches(Integer.parseInt(arguments[0]));
        run.report("expert's wins against hard, per cent", Matches::winsAgainstHard);
        run.report(
                "learning expert's shots at expert's fleets",
                random -> hunt(Level.EXPERT, true, expert(random, true), random));
        run.report(
                "the same, when the hider hears no shots",
                random -> hunt(Level.EXPERT, true, expert(random, false), random));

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

    private static Hider expert(SplittableRandom random, boolean hears) {
        Strategy strategy = new Strategy(Level.EXPERT, random.split());
        return new Hider(
                () -> strategy.place(DOCK).orElseThrow(), shots -> strategy.sawShots(SEA, hears ? shots : List.of()));
    }

    private static double winsAgainstHard(SplittableRandom random) {
        Strategy expert = new Strategy(Level.EXPERT, random.split(), false);
        Strategy hard = new Strategy(Level.HARD, random.split());
        int wins = 0;
        for (int game = 0; game < GAMES; game++) {
            Fleet hunted = hard.place(DOCK).orElseThrow();
            List<Call> incoming = sink(hard, expert.place(DOCK).orElseThrow());
            // The players take turns to start, and the game ends with the first fleet sunk.
            int replies = sink(expert, hunted).size() - (game % 2 == 0 ? 1 : 0);
            wins += incoming.size() > replies ? 1 : 0;
            expert.sawFleet(SEA, hunted, Cell.TOP_LEFT);
            expert.sawShots(SEA, incoming.subList(0, Math.min(incoming.size(), replies)));
        }
        return 100.0 * wins / GAMES;
    }

    private static double hunt(Level level, boolean learns, Hider hider, SplittableRandom random) {
        Strategy hunter = new Strategy(level, random.split(), false);
        long shots = 0;
        for (int game = 0; game < GAMES; game++) {
            Fleet fleet = hider.place().get();
            List<Call> calls = sink(hunter, fleet);
            hider.hear().accept(calls);
            shots += calls.size();
            if (learns) {
                hunter.sawFleet(SEA, fleet, Cell.TOP_LEFT);
            }
        }
        return (double) shots / GAMES;
    }

    private static List<Call> sink(Strategy hunter, Fleet fleet) {
        return Sinking.of(fleet, hunter.targeting(SEA, Attribution.NAMED), SEA, () -> {});
    }
}
