package battleship.solver.review;

import static java.util.Comparator.comparingDouble;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.TargetArea;
import battleship.rules.game.View;
import battleship.rules.port.Heat;
import battleship.rules.port.Hint;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.play.Computer;
import battleship.solver.play.Level;
import battleship.solver.play.OwnWeapons;
import battleship.solver.play.Strategy;
import java.util.Collections;
import java.util.SplittableRandom;

/** What the expert would do, why, and the odds behind it. */
public final class Hints {
    private Hints() {}

    /** A position always gets the same hint. */
    public static Verdict<Hint> of(View view) {
        return Hint.due(view).map(seat -> of(view, seat));
    }

    static Hint of(View view, Seat seat) {
        Move.Fire fire = new Computer(new Strategy(Level.EXPERT, new SplittableRandom(1)), seat).fire(view);
        TargetArea area = view.targetAreas(seat).stream()
                .filter(each -> each.target().equals(fire.target()))
                .findFirst()
                .orElseThrow();
        Heat heat = new Forecasts(Oddsmaker.Patience.BRIEF).heat(view, seat, area);
        Appraisal appraisal =
                new Appraisal(view, area, heat, view.cluesAbout(area.owners().get(0)));
        return new Hint(
                fire,
                heat,
                fire.use()
                        .map(use -> appraisal.reasonFor(use, OwnWeapons.of(view, seat)))
                        .or(() -> appraisal.reasonFor(Collections.max(fire.cells(), comparingDouble(heat::chance)))));
    }
}
