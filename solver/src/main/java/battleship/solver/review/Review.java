package battleship.solver.review;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Front;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.rules.port.Heat;
import battleship.solver.expert.Mind;
import battleship.solver.sea.Sea;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * Every shot of a game, graded. It uses no fleet, so it tells nothing that the table has not heard.
 *
 * @param grades in the order fired
 */
public record Review(List<Grade> grades) {
    /** In shots: how far below the expert's own choice a shot may score and be no mistake. */
    public static final double TOLERANCE = 0.2;

    /** Where the expert has no score, the share of the best chance that a shot must have. */
    private static final double FAIR_SHARE = 0.75;

    private static final int COSTLIEST = 3;

    /** A longer game is graded on rough chances. */
    public static final int MOST_SHOTS_COUNTED = 800;

    /**
     * One player's shooting. Skill is the hits expected beside those on offer; luck is the hits made beside those expected.
     *
     * @param grades the player's shots
     */
    public record Card(List<Grade> grades) {
        public long hits() {
            return grades.stream()
                    .filter(grade -> !grade.shot().hits().isEmpty())
                    .count();
        }

        public double expected() {
            return grades.stream().mapToDouble(Grade::chance).sum();
        }

        public double onOffer() {
            return grades.stream().mapToDouble(Grade::bestChance).sum();
        }

        public double luck() {
            return hits() - expected();
        }

        public List<Grade> mistakes() {
            return grades.stream().filter(Grade::isMistake).toList();
        }

        public List<Grade> costliest() {
            return mistakes().stream()
                    .sorted(comparingDouble(grade -> -grade.cost()))
                    .limit(COSTLIEST)
                    .toList();
        }
    }

    /** From a game's last view, and a spectator's view at any earlier version. */
    public static Review of(View last, IntFunction<View> atVersion) {
        Forecasts forecasts = new Forecasts(last.shots().size() <= MOST_SHOTS_COUNTED);
        List<List<Shot>> volleys = List.copyOf(last.shots().stream()
                .collect(groupingBy(Shot::move, TreeMap::new, Collectors.toList()))
                .values());
        return new Review(volleys.parallelStream()
                .flatMap(volley -> grade(volley, atVersion.apply(volley.get(0).move() - 1), forecasts).stream())
                .toList());
    }

    public Card card(Seat seat) {
        return new Card(
                grades.stream().filter(grade -> grade.shot().seat() == seat).toList());
    }

    public boolean isExact() {
        return grades.stream().allMatch(grade -> grade.heat().exact());
    }

    private record Option(Front front, Heat heat, List<Cell> cells) {
        double worth() {
            return cells.stream().mapToDouble(heat::chance).sum();
        }
    }

    private static List<Grade> grade(List<Shot> volley, View before, Forecasts forecasts) {
        Seat shooter = volley.get(0).seat();
        List<Option> options = new ArrayList<>();
        for (Front front : before.fronts(shooter)) {
            Heat heat = forecasts.heat(before, shooter, front);
            options.add(new Option(
                    front, heat, heat.ranking().stream().limit(volley.size()).toList()));
        }
        Option taken = options.stream()
                .filter(option -> option.front().target().equals(volley.get(0).target()))
                .findFirst()
                .orElseThrow();
        Option best = options.stream()
                .filter(option -> option.worth() > taken.worth())
                .max(comparingDouble(Option::worth))
                .orElse(taken);
        List<Shot> likeliestFirst = volley.stream()
                .sorted(comparingDouble(shot -> -taken.heat().chance(shot.cell())))
                .toList();
        List<Grade> grades = new ArrayList<>();
        for (Shot shot : volley) {
            int rank = likeliestFirst.indexOf(shot);
            double chance = taken.heat().chance(shot.cell());
            boolean bettered = rank < best.cells().size()
                    && best.heat().chance(best.cells().get(rank)) > chance;
            if (bettered) {
                Cell cell = best.cells().get(rank);
                OptionalDouble cost = volley.size() == 1 && best.equals(taken)
                        ? expertsCost(before, taken, shot)
                        : OptionalDouble.empty();
                boolean mistake = cost.isPresent()
                        ? cost.getAsDouble() > TOLERANCE
                        : chance < FAIR_SHARE * best.heat().chance(cell);
                grades.add(new Grade(
                        shot,
                        taken.heat(),
                        best.front().target(),
                        cell,
                        best.heat().chance(cell),
                        mistake));
            } else {
                grades.add(new Grade(shot, taken.heat(), shot.target(), shot.cell(), chance, false));
            }
        }
        return grades;
    }

    private static OptionalDouble expertsCost(View before, Option taken, Shot shot) {
        Sea sea = Sea.of(before.rules());
        Seat owner = taken.front().owners().get(0);
        if (taken.front().owners().size() > 1
                || before.setup().attribution() == Attribution.ANONYMOUS
                || !Mind.suits(sea)) {
            return OptionalDouble.empty();
        }
        return Mind.cost(
                sea,
                before.callsAt(owner),
                sea.index(shot.cell().minus(before.setup().waters(owner).corner())));
    }
}
