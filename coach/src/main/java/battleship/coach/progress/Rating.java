package battleship.coach.progress;

import static java.util.Comparator.comparingDouble;

import battleship.coach.proof.Theme;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A player's puzzle rating, by Elo's rule, and how they have done in each theme. */
public final class Rating {
    public static final int START = 800;

    /** The most that one puzzle moves it. That starts high, so that a newcomer soon finds their level. */
    private static final int FIRST_STEP = 160;

    private static final int LAST_STEP = 32;
    private static final int SETTLING = 8;
    private static final int LEAST = 100;

    private final Map<Theme, Integer> tried = new EnumMap<>(Theme.class);
    private final Map<Theme, Integer> solved = new EnumMap<>(Theme.class);
    private int points = START;
    private Optional<Theme> lastTheme = Optional.empty();

    void add(Theme theme, int difficulty, boolean isSolved) {
        double expected = 1 / (1 + Math.pow(10, (difficulty - points) / 400.0));
        int step = Math.max(LAST_STEP, FIRST_STEP - SETTLING * tried());
        points = Math.max(LEAST, points + (int) Math.round(step * ((isSolved ? 1 : 0) - expected)));
        lastTheme = Optional.of(theme);
        tried.merge(theme, 1, Integer::sum);
        solved.merge(theme, isSolved ? 1 : 0, Integer::sum);
    }

    public int points() {
        return points;
    }

    public Optional<Theme> lastTheme() {
        return lastTheme;
    }

    public int tried() {
        return tried.values().stream().reduce(0, Integer::sum);
    }

    public int tried(Theme theme) {
        return tried.getOrDefault(theme, 0);
    }

    public int solved(Theme theme) {
        return solved.getOrDefault(theme, 0);
    }

    /** The share that was missed, drawn towards a half while there are few. */
    public double weakness(Theme theme) {
        return (tried(theme) - solved(theme) + 1.0) / (tried(theme) + 2);
    }

    /** Those with three tries or more, of which half or more were missed. The weakest is first. */
    public List<Theme> weakThemes() {
        return Arrays.stream(Theme.values())
                .filter(theme -> tried(theme) >= 3 && 2 * solved(theme) <= tried(theme))
                .sorted(comparingDouble(theme -> -weakness(theme)))
                .toList();
    }
}
