package battleship.benchmarks.training;

import static java.util.stream.Collectors.joining;

import battleship.arena.exploit.ShotModel;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Turn;
import battleship.rules.placing.Dock;
import battleship.solver.aim.Volley;
import battleship.solver.expert.Expectation;
import battleship.solver.expert.ExpertTargeting;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Adjacencies;
import battleship.solver.placing.Layouts;
import battleship.solver.placing.Prior;
import battleship.solver.placing.SafePrior;
import battleship.solver.placing.Symmetry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Finds the safe prior. In each round the shooter expects the weights so far, and hunts fleets that are drawn by them.
 * The model that {@code arena exploit} attacks with then finds the placements, and the kinds of adjacency, that cost the
 * shooter more than others, and their weights rise. They stop moving once the attack finds nothing to prefer. Arguments:
 * a preset, the games, and a file.
 */
public final class FictitiousPlay {
    private static final int ROUNDS = 60;

    /**
     * In the logarithm of a weight, for each shot that it adds, for the smallest ship. The shooter answers a change so
     * sharply that longer steps swing. It cares less where larger ships lie, so their steps are longer.
     */
    private static final double PLACEMENT_STEP = 0.07;

    private static final double ADJACENCY_STEP = 0.18;

    /**
     * In a sprawling fleet, the larger ships cost shots by how little water their wrecks mark. The shooter can do little
     * about that, so their weights have much further to go.
     */
    private static final double SPRAWLING = 4;

    /** Some adjacencies give a ship away whatever the shooter expects. It must still think them possible. */
    private static final double RAREST = 0.1;

    /** Every other fleet has more adjacencies than the weights say, and avoids none, as an attacker's might. */
    private static final double CROWDING = 3;

    private final Geometry geometry;
    private final Symmetry symmetry;
    private final Adjacencies adjacencies;

    private record Hunt(Fleet fleet, int shots) {}

    FictitiousPlay(Geometry geometry) {
        this.geometry = geometry;
        symmetry = new Symmetry(geometry);
        adjacencies = new Adjacencies(geometry);
    }

    public static void main(String[] arguments) throws IOException {
        FictitiousPlay play = new FictitiousPlay(
                Geometry.of(Preset.named(arguments[0]).orElseThrow().rules()));
        Files.write(Path.of(arguments[2]), play.lines(play.run(Integer.parseInt(arguments[1]), false)));
    }

    /** The mean of the later rounds' weights, which is steadier than any one of them. */
    Prior run(int games, boolean searching) {
        Prior prior = start();
        List<Prior> later = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            prior = answer(prior, hunts(prior, (long) round << 32, games / ROUNDS, searching));
            if (round >= ROUNDS / 3) {
                later.add(prior);
            }
        }
        return new Prior(geometry, placement -> mean(later, each -> each.weight(placement)))
                .withAdjacencies(kind -> mean(later, each -> each.adjacency(kind)));
    }

    /** Presets that hide as classic does have little more to learn than it has. */
    private Prior start() {
        if (!List.of(Preset.TABLETOP.rules(), Preset.SALVO.rules()).contains(geometry.rules)) {
            return SafePrior.plain(geometry);
        }
        Prior classic = SafePrior.of(Geometry.of(Preset.CLASSIC.rules()));
        return new Prior(geometry, classic::weight).withAdjacencies(classic::adjacency);
    }

    private List<Hunt> hunts(Prior prior, long firstSeed, int games, boolean searching) {
        Prior crowded = ShotModel.crowded(prior.withAdjacencies(kind -> Math.sqrt(prior.adjacency(kind))), CROWDING);
        Layouts layouts = new Layouts(Dock.empty(geometry.rules));
        List<Hunt> hunts = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            SplittableRandom random = new SplittableRandom(firstSeed + game);
            int[] layout = (game % 2 == 0 ? prior : crowded)
                    .redraw(layouts.placements(random).orElseThrow(), random);
            ExpertTargeting shooter =
                    new ExpertTargeting(geometry, random, () -> Expectation.wary(prior, Optional.empty()), searching);
            Fleet fleet = geometry.fleet(layout);
            hunts.add(new Hunt(fleet, shots(shooter, fleet)));
        }
        return hunts;
    }

    /** Salvos shrink as they do in a close game: by a shot in every third turn, down to two. */
    int shots(ExpertTargeting shooter, Fleet fleet) {
        if (geometry.rules.turn() != Turn.SALVO) {
            return shooter.sink(fleet).size();
        }
        Cells tried = Cells.NONE;
        for (int turn = 0; fleet.cells().without(tried).size() > 0; turn++) {
            List<Cell> open =
                    geometry.rules.board().cells().without(tried).stream().toList();
            int size = Math.min(open.size(), Math.max(2, geometry.rules.fleet().size() - turn / 3));
            for (Cell cell : Volley.choose(List.of(new Volley.Target(shooter, Cell.TOP_LEFT)), open, size)) {
                Answer answer = fleet.answer(cell, tried, geometry.rules.disclosure());
                shooter.told(geometry.index(cell), answer);
                tried = tried.with(cell);
            }
        }
        return tried.size();
    }

    private Prior answer(Prior prior, List<Hunt> hunts) {
        ShotModel model = new ShotModel(
                geometry,
                new double[geometry.cellsOf.length],
                hunts.stream()
                        .map(hunt -> geometry.placements(hunt.fleet, Cell.TOP_LEFT))
                        .toList(),
                hunts.stream().mapToDouble(Hunt::shots).toArray());
        double[] effects = new double[symmetry.groups];
        Arrays.setAll(
                effects,
                group -> members(group)
                        .mapToDouble(model::placementEffect)
                        .average()
                        .orElseThrow());
        double smallest = Arrays.stream(geometry.sizes).min().orElseThrow();
        return prior.times(placement -> Math.exp(PLACEMENT_STEP
                        * geometry.cellsOf[placement].length
                        / smallest
                        * haste(geometry.cellsOf[placement].length > smallest)
                        * effects[symmetry.groupOf[placement]]))
                .withAdjacencies(kind -> Math.max(
                        RAREST,
                        prior.adjacency(kind)
                                * Math.exp(ADJACENCY_STEP
                                        * (1 + adjacencies.smallerRank(kind))
                                        * Math.sqrt(haste(adjacencies.smallerRank(kind) > 0))
                                        * model.adjacencyEffect(kind))));
    }

    private double haste(boolean isLarger) {
        return geometry.sprawling && isLarger ? SPRAWLING : 1;
    }

    /** A kind that no two ships can have gets a 1, which takes least room. */
    private List<String> lines(Prior prior) {
        boolean[] possible = new boolean[adjacencies.kinds];
        for (int one = 0; one < geometry.cellsOf.length; one++) {
            long[] conflicts = geometry.slots().conflicts(geometry.slots().slot(one));
            for (int other = 0; other < one; other++) {
                int slot = geometry.slots().slot(other);
                if (adjacencies.kind(one, other) != Adjacencies.NONE
                        && (conflicts[slot >> 6] & 1L << slot) == 0
                        && (geometry.typeOf[one] != geometry.typeOf[other]
                                || geometry.counts[geometry.typeOf[one]] > 1)) {
                    possible[adjacencies.kind(one, other)] = true;
                }
            }
        }
        return List.of(
                line(IntStream.range(0, symmetry.groups)
                        .mapToDouble(
                                group -> prior.weight(members(group).findFirst().orElseThrow()))),
                line(IntStream.range(0, adjacencies.kinds)
                        .mapToDouble(kind -> possible[kind] ? prior.adjacency(kind) : 1)));
    }

    private IntStream members(int group) {
        return IntStream.range(0, geometry.cellsOf.length).filter(placement -> symmetry.groupOf[placement] == group);
    }

    private static double mean(List<Prior> priors, ToDoubleFunction<Prior> weight) {
        return Math.exp(
                priors.stream().mapToDouble(weight).map(Math::log).average().orElseThrow());
    }

    private static String line(DoubleStream numbers) {
        return numbers.mapToObj(number -> number == 1 ? "1" : String.format(Locale.ROOT, "%.2f", number))
                .collect(joining(" "));
    }
}
