package battleship.benchmarks.training;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.placing.Dock;
import battleship.solver.expert.Expectation;
import battleship.solver.expert.ExpertTargeting;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Prior;
import battleship.solver.placing.SafePrior;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * Finds the safe prior. In each round the hider draws fleets by its weights so far, and the shooter answers those same
 * weights. Then the hider's weights move towards the placements, and the contacts between ships, that cost the shooter
 * more than the others. They stop moving once no placement is better than another. Arguments: the games, and a file.
 */
public final class FictitiousPlay {
    private static final int ROUNDS = 60;

    /** In the logarithm of a weight, for each shot by which its placement is better than the rest. */
    private static final double STEP = 0.05;

    private final Geometry geometry;

    /** By placement: the first that a turn or a mirror of the board, or a ship of the same shape, makes alike. */
    private final int[] alike;

    private record Hunted(Fleet fleet, int shots) {}

    FictitiousPlay(Geometry geometry) {
        this.geometry = geometry;
        Map<List<Integer>, Integer> first = new HashMap<>();
        alike = new int[geometry.cellsOf.length];
        for (int placement = 0; placement < alike.length; placement++) {
            for (int symmetry = 0; symmetry < (geometry.rows == geometry.columns ? 8 : 4); symmetry++) {
                first.putIfAbsent(image(placement, symmetry), placement);
            }
            alike[placement] = requireNonNull(first.get(image(placement, 0)));
        }
    }

    public static void main(String[] arguments) throws IOException {
        Geometry geometry = Geometry.of(Preset.CLASSIC.rules());
        Prior prior = new FictitiousPlay(geometry).run(Integer.parseInt(arguments[0]), false);
        List<String> lines = new ArrayList<>(List.of(line(0, geometry.types.size(), prior::touching)));
        for (int type = 0; type < geometry.types.size(); type++) {
            lines.add(line(geometry.firstPlacement[type], geometry.firstPlacement[type + 1], prior::weight));
        }
        Files.write(Path.of(arguments[1]), lines);
    }

    /** The mean of the later rounds' weights, which is steadier than any one of them. */
    Prior run(int games, boolean searching) {
        Prior prior = SafePrior.even(geometry);
        List<Prior> later = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Prior current = prior;
            long firstSeed = (long) round << 32;
            prior = answer(
                    prior,
                    IntStream.range(0, games / ROUNDS)
                            .parallel()
                            .mapToObj(game -> hunt(current, new SplittableRandom(firstSeed + game), searching))
                            .toList());
            if (round >= ROUNDS / 3) {
                later.add(prior);
            }
        }
        return new Prior(
                geometry,
                placement -> later.stream()
                        .mapToDouble(each -> each.weight(placement))
                        .sum(),
                type -> later.stream().mapToDouble(each -> each.touching(type)).sum() / later.size());
    }

    private Hunted hunt(Prior prior, SplittableRandom random, boolean searching) {
        Fleet fleet = prior.draw(Dock.empty(geometry.rules), random).orElseThrow();
        return new Hunted(
                fleet,
                new ExpertTargeting(geometry, random, () -> Expectation.wary(prior), searching)
                        .sink(fleet)
                        .size());
    }

    private Prior answer(Prior prior, List<Hunted> hunts) {
        double mean = hunts.stream().mapToInt(Hunted::shots).average().orElseThrow();
        double[] beyond = new double[alike.length];
        int[] seen = new int[alike.length];
        SimpleRegression[] touching = new SimpleRegression[geometry.types.size()];
        Arrays.setAll(touching, type -> new SimpleRegression());
        for (Hunted hunt : hunts) {
            int[] layout = geometry.placements(hunt.fleet, Cell.TOP_LEFT);
            for (int placement : layout) {
                beyond[alike[placement]] += hunt.shots - mean;
                seen[alike[placement]]++;
            }
            int[] contacts = Prior.contacts(geometry, layout);
            for (int type = 0; type < contacts.length; type++) {
                touching[type].addData(contacts[type], hunt.shots);
            }
        }
        return new Prior(
                geometry,
                placement -> prior.weight(placement)
                        * Math.exp(STEP * beyond[alike[placement]] / (seen[alike[placement]] + 10)),
                type -> Double.isNaN(touching[type].getSlope())
                        ? 1
                        : prior.touching(type) * Math.exp(STEP * touching[type].getSlope()));
    }

    private List<Integer> image(int placement, int symmetry) {
        return Arrays.stream(geometry.cellsOf[placement])
                .mapToObj(geometry::cell)
                .map(cell -> (symmetry & 1) == 0 ? cell : new Cell(geometry.columns - 1 - cell.column(), cell.row()))
                .map(cell -> (symmetry & 2) == 0 ? cell : new Cell(cell.column(), geometry.rows - 1 - cell.row()))
                .map(cell -> (symmetry & 4) == 0 ? cell : new Cell(cell.row(), cell.column()))
                .map(geometry::index)
                .sorted()
                .toList();
    }

    private static String line(int from, int to, IntToDoubleFunction number) {
        return IntStream.range(from, to)
                .mapToObj(at -> String.format(Locale.ROOT, "%.2f", number.applyAsDouble(at)))
                .collect(joining(" "));
    }
}
