package battleship.solver.review;

import battleship.rules.Cells;
import battleship.rules.Spacing;
import battleship.rules.game.Shot;
import battleship.rules.words.Message;
import java.util.Optional;
import java.util.Set;

/** The kinds of shot that a review calls a mistake. */
public enum MistakeKind {
    /** No ship could be there. */
    IMPOSSIBLE_CELL,
    /** It went elsewhere while a ship was wounded. */
    LEFT_A_HIT,
    /** It went beside the hits on a wounded ship, but to an unlikely side. */
    WRONG_SIDE,
    /** It looked for a new ship where few placements were left. */
    UNLIKELY_CELL;

    /** The reasons that a hint gives for a cell of a wounded ship. */
    private static final Set<String> CHASING = Set.of("why.certain", "why.line", "why.beside");

    /** The kind of one of a review's grades, if it is a mistake. */
    public static Optional<MistakeKind> of(Grade grade, Review review) {
        if (!grade.isMistake()) {
            return Optional.empty();
        }
        if (grade.heat().exact() && grade.chance() == 0) {
            return Optional.of(IMPOSSIBLE_CELL);
        }
        Cells wounded = grade.why().map(Message::key).filter(CHASING::contains).isPresent()
                ? hitsJoinedToTheBest(grade, review)
                : Cells.NONE;
        if (wounded.size() == 0) {
            return Optional.of(UNLIKELY_CELL);
        }
        boolean isBeside = grade.bestTarget().equals(grade.shot().target())
                && Spacing.CORNERS.margin(wounded).contains(grade.shot().cell());
        return Optional.of(isBeside ? WRONG_SIDE : LEFT_A_HIT);
    }

    private static Cells hitsJoinedToTheBest(Grade grade, Review review) {
        Cells hits = Cells.of(review.grades().stream()
                .map(Grade::shot)
                .filter(shot -> shot.move() < grade.shot().move()
                        && shot.target().equals(grade.bestTarget())
                        && !shot.hits().isEmpty())
                .map(Shot::cell)
                .toList());
        return Spacing.CORNERS.wreck(grade.best(), hits).within(hits);
    }
}
