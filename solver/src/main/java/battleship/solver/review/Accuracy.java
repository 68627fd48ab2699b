package battleship.solver.review;

import java.util.OptionalInt;

/** How well a player chose, from 0 to 100. It looks at what each choice cost, and never at whether the shot hit. */
public final class Accuracy {
    /** A choice that costs this many shots scores a half. */
    private static final double HALF_MARKS = 0.35;

    private Accuracy() {}

    /** The mean of the choices' scores. Someone who has not fired has none. */
    public static OptionalInt of(Review.Card card) {
        return card.grades().stream().mapToDouble(grade -> Math.pow(0.5, cost(grade) / HALF_MARKS)).average().stream()
                .mapToInt(mean -> (int) Math.round(100 * mean))
                .findAny();
    }

    private static double cost(Grade grade) {
        return grade.bestChance() > 0 ? 1 - grade.chance() / grade.bestChance() : 0;
    }
}
