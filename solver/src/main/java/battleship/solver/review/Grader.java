package battleship.solver.review;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.Weapon;
import battleship.rules.game.Announcement;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.game.Event;
import battleship.rules.game.Shot;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Tracking;
import battleship.rules.game.View;
import battleship.rules.port.Heat;
import battleship.rules.words.Message;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Grades the turns of one game. */
final class Grader {
    /** A cell's chance at one shot: in the forecast, in the grade, and written out. */
    private static final long BYTES_PER_CHANCE = 230;

    private final boolean isLong;
    private final boolean counts;
    private final Forecasts counted = new Forecasts(Oddsmaker.Patience.BRIEF);
    private final RoughForecasts rough = new RoughForecasts();

    /** Each fleet's answers to the end of the game. Asking each earlier view for them would be quadratic. */
    private final Map<Seat, List<Clue>> clues = new EnumMap<>(Seat.class);

    private record Option(TargetArea area, Heat heat, List<Cell> cells) {
        double worth() {
            return cells.stream().mapToDouble(heat::chance).sum();
        }
    }

    Grader(View last) {
        int shots = last.shots().size()
                + (int) last.turns().stream()
                        .filter(turn -> turn.scan().isPresent())
                        .count();
        isLong = shots > Review.MOST_SHOTS_COUNTED;
        counts = !isLong && last.setup().attribution() == Attribution.NAMED && !Geometry.of(last.rules()).cost.isLarge;
        Memory.claim(
                isLong
                        ? 0
                        : BYTES_PER_CHANCE
                                * shots
                                * last.setup().chart().cells().size());
        last.setup().owners().forEach(owner -> clues.put(owner, last.cluesAbout(owner)));
    }

    /** Otherwise the turns must come in the order fired, and from one thread. */
    boolean takesAnyOrder() {
        return counts;
    }

    Review grade(Event.Fired fired, View before) {
        return fired.use().isPresent() ? gradeUse(fired, before) : new Review(gradeVolley(fired, before), List.of());
    }

    private Review gradeUse(Event.Fired fired, View before) {
        TargetArea area = before.meant(fired.fire()).orElseThrow();
        Heat heat = heat(before, fired.seat(), area);
        boolean isTorpedo = fired.use().orElseThrow().weapon().kind() == Weapon.Kind.TORPEDO;
        List<Clue> passed = new ArrayList<>();
        List<Grade> grades = new ArrayList<>();
        for (Announcement said : fired.announcements()) {
            // A torpedo reaches a cell only through misses, which change that cell's chance.
            Heat then = counts && isTorpedo ? counted.heatAfter(passed, before, fired.seat(), area) : heat;
            grades.add(unbettered(said.shots().get(0), said, then));
            passed.add(said.clueAbout(area.owners().get(0)));
        }
        UseGrade use = counts
                ? appraisal(before, new Option(area, heat, List.of())).grade(fired)
                : new UseGrade(
                        fired,
                        isLong ? new Heat(new TreeMap<>(), heat.error()) : heat,
                        Optional.empty(),
                        Optional.empty());
        return new Review(grades, List.of(use));
    }

    private Heat heat(View before, Seat shooter, TargetArea area) {
        return counts ? counted.heat(before, shooter, area) : rough.heat(before, shooter, area);
    }

    private Grade unbettered(Shot shot, Announcement answered, Heat heat) {
        return new Grade(
                shot,
                answered,
                kept(heat, shot),
                shot.target(),
                shot.cell(),
                heat.chance(shot.cell()),
                0,
                Optional.empty());
    }

    private List<Grade> gradeVolley(Event.Fired fired, View before) {
        Map<Shot, Announcement> answers = new LinkedHashMap<>();
        fired.announcements().forEach(said -> said.shots().forEach(shot -> answers.put(shot, said)));
        List<Shot> volley = List.copyOf(answers.keySet());
        Seat shooter = volley.get(0).seat();
        List<Option> options = new ArrayList<>();
        for (TargetArea area : before.targetAreas(shooter)) {
            Heat heat = heat(before, shooter, area);
            options.add(new Option(area, heat, likeliest(heat, volley.size())));
        }
        Option taken = options.stream()
                .filter(option -> option.area().target().equals(volley.get(0).target()))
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
            Announcement answered = requireNonNull(answers.get(shot));
            int rank = likeliestFirst.indexOf(shot);
            double chance = taken.heat().chance(shot.cell());
            boolean bettered = rank < best.cells().size()
                    && best.heat().chance(best.cells().get(rank)) > chance;
            if (bettered) {
                Cell cell = best.cells().get(rank);
                double bestChance = best.heat().chance(cell);
                double cost = (volley.size() == 1 && best.equals(taken)
                                ? appraisal(before, taken).cost(shot.cell())
                                : Optional.<Double>empty())
                        .orElse(1 - chance / bestChance);
                double doubt = Math.min(
                        Heat.UNKNOWN, taken.heat().error() + best.heat().error());
                // No shot wastes more than itself, and none is a mistake by less than the error.
                cost = Math.max(0, Math.min(bestChance - chance > doubt ? 1 : Review.TOLERANCE, cost));
                Optional<Message> why = cost > Review.TOLERANCE
                        ? appraisal(before, taken)
                                .reasonAgainst(shot.cell())
                                .or(() -> appraisal(before, best).reasonFor(cell))
                        : Optional.empty();
                grades.add(new Grade(
                        shot, answered, kept(taken.heat(), shot), best.area().target(), cell, bestChance, cost, why));
            } else {
                grades.add(unbettered(shot, answered, taken.heat()));
            }
        }
        return grades;
    }

    /** The start of the heat's ranking, without sorting the rest. */
    private static List<Cell> likeliest(Heat heat, int count) {
        List<Map.Entry<Cell, Double>> best = new ArrayList<>();
        for (Map.Entry<Cell, Double> cell : heat.chances().entrySet()) {
            int rank = best.size();
            while (rank > 0 && best.get(rank - 1).getValue() < cell.getValue()) {
                rank--;
            }
            if (rank < count && cell.getValue() > 0) {
                best.add(rank, cell);
            }
        }
        return best.stream().limit(count).map(Map.Entry::getKey).toList();
    }

    /** Every cell's chance at every shot of the longest game would take over 100 MB. */
    private Heat kept(Heat heat, Shot shot) {
        return isLong ? new Heat(new TreeMap<>(Map.of(shot.cell(), heat.chance(shot.cell()))), heat.error()) : heat;
    }

    private Appraisal appraisal(View before, Option option) {
        List<Clue> answers = requireNonNull(clues.get(option.area().owners().get(0)));
        Tracking told = option.area().fleets().get(0);
        return new Appraisal(
                before,
                option.area(),
                option.heat(),
                answers.subList(
                        0,
                        Math.min(
                                answers.size(),
                                told.tried().size() + told.scans().size())));
    }
}
