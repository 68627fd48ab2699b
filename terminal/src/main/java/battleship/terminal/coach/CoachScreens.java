package battleship.terminal.coach;

import battleship.coach.Coach;
import battleship.coach.proof.Position;
import battleship.coach.puzzles.PuzzleSet;
import battleship.coach.sheets.Sheet;
import battleship.console.screen.Screen;
import battleship.rules.placing.Dock;
import battleship.rules.placing.RandomPlacer;
import battleship.solver.placing.Layouts;
import battleship.terminal.Io;
import battleship.terminal.Warnings;
import battleship.terminal.saved.CoachFile;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Turns the coach's sheets into screens.
 *
 * @param coach the player's
 * @param placer for a random fleet
 * @param exit the menu that led to the coach
 */
public record CoachScreens(Coach coach, RandomPlacer placer, Optional<Supplier<Screen>> exit) {
    public static CoachScreens of(Io io, Warnings warnings, Optional<Supplier<Screen>> exit) {
        RandomGenerator random = new SecureRandom();
        Coach coach = new Coach(
                PuzzleSet.shipped(),
                CoachFile.open(io.dataFolder(), warnings::add),
                new GamesHere(io.dataFolder()),
                random);
        return new CoachScreens(coach, Layouts.placer(random), exit);
    }

    public Screen open(String place) {
        return of(coach.open(place));
    }

    public Screen of(Sheet sheet) {
        return sheet.onFleet.isPresent()
                ? new FleetScreen(
                        this,
                        sheet,
                        new Dock(Position.RULES, Dock.empty(Position.RULES).waters(), sheet.draft))
                : new SheetScreen(this, sheet);
    }

    /** Where going back from a sheet leads. */
    Optional<Supplier<Screen>> back(Sheet sheet) {
        return sheet.above().<Supplier<Screen>>map(place -> () -> open(place)).or(() -> exit);
    }
}
