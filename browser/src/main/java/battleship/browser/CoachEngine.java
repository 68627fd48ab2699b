package battleship.browser;

import battleship.coach.page.PageCoach;
import battleship.coach.puzzles.PuzzleSet;
import java.util.SplittableRandom;
import org.teavm.jso.JSExport;

/** What the coach's compiled module exports. It is apart from the game's, so that only the coach loads it. */
public final class CoachEngine {
    private static final PageCoach COACH =
            new PageCoach(new PuzzleSet(Resources.puzzles()), new SplittableRandom(System.currentTimeMillis()));

    private CoachEngine() {}

    @JSExport
    public static String answer(String question, String json) {
        return COACH.answer(question, json);
    }
}
