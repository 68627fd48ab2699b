package battleship.solver.review;

import battleship.rules.Answers;
import battleship.rules.Cell;
import battleship.rules.Weapon;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.game.Event;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Use;
import battleship.rules.game.View;
import battleship.rules.port.Heat;
import battleship.rules.words.Message;
import battleship.solver.expert.Analysis;
import battleship.solver.geometry.Footprint;
import battleship.solver.geometry.Geometry;
import battleship.solver.play.OwnWeapons;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a shot or a weapon at one target area is worth, and why.
 *
 * @param view the game before the shot
 * @param clues the answers of the area's first fleet until then
 */
record Appraisal(View view, TargetArea area, Heat heat, List<Clue> clues) {
    /** The share of the best chance that puts a cell among the likeliest. */
    private static final double NEARLY = 0.95;

    /** Nothing, where only the chances are known and they do not speak for the cell. */
    Optional<Message> reasonFor(Cell cell) {
        double chance = heat.chance(cell);
        boolean isAmongLikeliest = heat.chances().values().stream().allMatch(other -> chance >= NEARLY * other);
        if (heat.exact() && chance == 1) {
            return Optional.of(Message.of("why.certain").with("cell", name(cell)));
        }
        Message likeliest = Message.of("why.likeliest").with("cell", name(cell));
        return askTheExpert(analysis -> analysis.reasonFor(index(cell), name(cell), isAmongLikeliest))
                .or(() -> isAmongLikeliest ? Optional.of(likeliest) : Optional.empty());
    }

    /** Why a shot was worthless, if it was. */
    Optional<Message> reasonAgainst(Cell cell) {
        return Optional.of(Message.of("why.empty").with("cell", name(cell)))
                .filter(empty -> heat.exact() && heat.chance(cell) == 0);
    }

    /** In shots, for a single shot, where the expert has a view. */
    Optional<Double> cost(Cell cell) {
        return askTheExpert(analysis -> analysis.cost(index(cell)));
    }

    /** Sets a turn's weapon beside the other ways to aim it. */
    UseGrade grade(Event.Fired fired) {
        Use use = fired.use().orElseThrow();
        Geometry geometry = Geometry.of(view.rules());
        return askTheExpert(Analysis::worth)
                .map(worth -> {
                    Optional<Use> best = Optional.empty();
                    double most = 1;
                    for (Footprint aim : geometry.aims(use.weapon())) {
                        Checkpoint.pass();
                        double rating = worth.of(aim);
                        best = rating > most ? Optional.of(aim.use) : best;
                        most = Math.max(most, rating);
                    }
                    return new UseGrade(
                            fired, heat, best, Optional.of(Math.min(1, worth.of(new Footprint(use, geometry)) / most)));
                })
                .orElseGet(() -> new UseGrade(fired, heat, Optional.empty(), Optional.empty()));
    }

    /** What speaks for a weapon now. */
    Message reasonFor(Use use, OwnWeapons own) {
        Weapon weapon = use.weapon();
        if (own.isInDanger(weapon)) {
            return Message.of("why.weapon-in-danger")
                    .with("weapon", weapon.name())
                    .with("ship", weapon.ship().orElseThrow());
        }
        List<Cell> cells = use.covered(view.rules().board().cells()).stream()
                .filter(cell -> heat.chance(cell) > 0)
                .toList();
        long tenths = Math.round(10 * cells.stream().mapToDouble(heat::chance).sum());
        if (weapon.kind() == Weapon.Kind.STRIKE && heat.error() < Heat.UNKNOWN) {
            return Message.of("why.strike").with("whole", tenths / 10).with("tenths", tenths % 10);
        }
        return Message.of("why.covers").with("number", cells.size());
    }

    private <T> Optional<T> askTheExpert(Function<Analysis, Optional<T>> question) {
        Geometry geometry = Geometry.of(view.rules());
        if (area.owners().size() > 1
                || view.setup().attribution() == Attribution.ANONYMOUS
                || view.rules().answers() == Answers.TOTALS
                || !Analysis.suits(geometry)) {
            return Optional.empty();
        }
        return Memory.briefly(() -> question.apply(Analysis.of(geometry, clues)));
    }

    private String name(Cell cell) {
        return view.rules().cellNames().name(cell);
    }

    private int index(Cell cell) {
        return Geometry.of(view.rules())
                .index(cell.minus(view.setup().waters(area.owners().get(0)).corner()));
    }
}
