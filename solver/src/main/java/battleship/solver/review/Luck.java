package battleship.solver.review;

import battleship.rules.words.Message;

/** How a player's hits compare with what the chances of their own shots promised. */
public enum Luck {
    VERY_UNLUCKY,
    UNLUCKY,
    EVEN,
    LUCKY,
    VERY_LUCKY;

    /** In standard deviations. About half of all games are even, and one in fifteen is at each extreme. */
    private static final double NOTABLE = 0.67;

    private static final double EXTREME = 1.5;

    public static Luck of(Review.Card card) {
        double variance = card.grades().stream()
                .mapToDouble(grade -> grade.chance() * (1 - grade.chance()))
                .sum();
        // After a shot or two, one hit more or less is no great luck.
        double deviations = card.luck() / Math.sqrt(Math.max(1, variance));
        if (Math.abs(deviations) < NOTABLE) {
            return EVEN;
        }
        if (Math.abs(deviations) < EXTREME) {
            return deviations > 0 ? LUCKY : UNLUCKY;
        }
        return deviations > 0 ? VERY_LUCKY : VERY_UNLUCKY;
    }

    public Message word() {
        return switch (this) {
            case VERY_UNLUCKY -> Message.of("luck.very-unlucky");
            case UNLUCKY -> Message.of("luck.unlucky");
            case EVEN -> Message.of("luck.even");
            case LUCKY -> Message.of("luck.lucky");
            case VERY_LUCKY -> Message.of("luck.very-lucky");
        };
    }
}
