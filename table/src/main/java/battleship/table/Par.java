package battleship.table;

import battleship.rules.Seat;
import battleship.rules.daily.Daily;
import battleship.rules.game.Game;
import battleship.rules.game.Phase;
import battleship.solver.play.Computer;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.SplittableRandom;

/** The shots that the expert needs for a day's fleet. It is seeded by the day, so every device finds the same. */
public final class Par {
    private Par() {}

    public static int of(Daily daily) {
        Computer expert = new Computer(
                new Strategy(Level.EXPERT, new SplittableRandom(daily.day().toEpochDay())), Seat.FIRST);
        Game game = Game.start(daily.setup()).play(daily.opening()).orElseThrow();
        while (game.phase() != Phase.OVER) {
            game = game.play(expert.fire(game.viewFor(Seat.FIRST))).orElseThrow();
        }
        return game.publicView().tally(Seat.FIRST).shots();
    }
}
