package battleship.coach.puzzles;

import battleship.coach.proof.LayoutsLeft;
import battleship.coach.proof.Position;
import battleship.coach.proof.Proof;
import battleship.coach.proof.Theme;
import battleship.coach.sheets.Miniatures;
import battleship.formats.json.Json;
import battleship.rules.Cell;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;

/**
 * A position in which the choice of shot matters, and its proof.
 *
 * @param proof what each shot leads to
 * @param theme what solves it
 * @param difficulty on the scale of a player's rating
 */
public record Puzzle(Proof proof, Theme theme, int difficulty) {
    static final int FEWEST_LAYOUTS = 4;

    /** Nothing, unless it is a fair question. */
    static Optional<Puzzle> of(Proof proof) {
        LayoutsLeft left = proof.left();
        List<Cell> best = proof.best();
        boolean isClear = left.open().stream().filter(proof::isNearlyBest).count() == best.size();
        // The right answer must have a rival that a player might well prefer.
        boolean hasARival = left.open().stream()
                .anyMatch(cell -> !best.contains(cell) && 5 * left.covering(cell) >= 2 * left.mostCovering());
        boolean isOneOfFew = best.size() <= 3 && 3 * best.size() <= left.open().size();
        return isClear
                        && hasARival
                        && isOneOfFew
                        && Miniatures.of(left, best.get(0)).all().size() >= FEWEST_LAYOUTS
                ? Optional.of(new Puzzle(proof, Theme.of(left, best.get(0)), difficulty(proof)))
                : Optional.empty();
    }

    /** No people have rated the puzzles, so this counts what makes one hard. docs/coach.md gives the sum in words. */
    private static int difficulty(Proof proof) {
        LayoutsLeft left = proof.left();
        boolean hasADecoy = left.open().stream()
                .anyMatch(cell -> left.covering(cell) == left.mostCovering() && proof.cost(cell) > 0);
        double points = 400
                + 200 * doublings((double) left.count() / FEWEST_LAYOUTS)
                + 100 * doublings((double) left.open().size() / proof.best().size())
                + 250 * (left.position().afloat().size() - 1)
                + (hasADecoy ? 200 : 0)
                + (proof.isTricky() ? 200 : 0);
        return 10 * (int) Math.round(points / 10);
    }

    private static double doublings(double ratio) {
        return Math.log(ratio) / Math.log(2);
    }

    public Position position() {
        return proof.left().position();
    }

    /** As {@code puzzle --json} prints it. */
    public ObjectNode json() {
        ObjectNode json = Json.object();
        position().log().forEach(json.putArray("log")::add);
        json.put("layouts", proof.left().count());
        proof.best().stream().map(Position::name).forEach(json.putArray("best")::add);
        ObjectNode shots = json.putObject("shots");
        proof.left().open().forEach(cell -> shots.put(Position.name(cell), proof.shots(cell)));
        return json.put("theme", Json.word(theme)).put("difficulty", difficulty);
    }
}
