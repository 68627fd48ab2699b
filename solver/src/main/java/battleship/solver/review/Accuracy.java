package battleship.solver.review;

import java.util.OptionalInt;
import java.util.stream.Stream;

/** How well a player chose, from 0 to 100. It looks at what each choice cost, and never at whether the shot hit. */
public final class Accuracy {

    private Accuracy() {}

    /** The mean of the choices' scores. Someone who has not fired has none. */
    public static OptionalInt of(Review.Card card) {
        return Stream.concat(
                        card.plainShots().stream().map(Grade::cost),
                        card.uses().stream()
                                .filter(use -> use.share().isPresent())
                                .map(UseGrade::cost))
                .mapToDouble(Accuracy::score)
                .average()
                .stream()
                .mapToInt(mean -> (int) Math.round(100 * mean))
                .findAny();
    }

    /** Full marks for the best shot, and none for a wasted one. A cost of 0.2, where mistakes begin, scores about a half. */
    private static double score(double shotsLost) {
        return Math.pow(1 - shotsLost, 3);
    }
}
