package battleship.coach.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import battleship.coach.progress.Progress;
import battleship.coach.progress.Rating;
import battleship.coach.proof.Codes;
import battleship.coach.proof.LayoutsLeft;
import battleship.coach.proof.Position;
import battleship.coach.proof.Proof;
import battleship.coach.proof.Theme;
import battleship.formats.ClassPath;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * The puzzles that are shipped, so that nobody waits for a proof. A line has a puzzle's theme, difficulty, fleet, shots
 * and {@linkplain Proof#misses misses}.
 */
public final class PuzzleSet {
    private static final int EASIEST_DAILY = 1000;
    private static final int HARDEST_DAILY = 1600;
    private static final int NEAR = 200;

    private final List<Entry> entries = new ArrayList<>();

    /** A line, read only as far as choosing needs. */
    public record Entry(String id, Theme theme, int difficulty, List<String> words) {
        public Puzzle puzzle() {
            Position position = Position.of(Position.SIZE, Codes.fleet(words.get(2)), Codes.cells(words.get(3)));
            List<Integer> misses = Codes.split(words.get(4), ',').stream()
                    .map(Integer::valueOf)
                    .toList();
            return new Puzzle(
                    new Proof(LayoutsLeft.of(position, Integer.MAX_VALUE).orElseThrow(), misses), theme, difficulty);
        }
    }

    public PuzzleSet(String text) {
        for (String line : Codes.split(text, '\n')) {
            if (!line.isEmpty() && !line.startsWith("#")) {
                List<String> words = Codes.split(line.strip(), ' ');
                entries.add(new Entry(
                        Codes.id(words.get(2) + words.get(3)),
                        Theme.valueOf(words.get(0)),
                        Integer.parseInt(words.get(1)),
                        words));
            }
        }
    }

    public static PuzzleSet shipped() {
        return new PuzzleSet(new String(ClassPath.read(PuzzleSet.class, "puzzles.txt"), UTF_8));
    }

    public static String line(Puzzle puzzle) {
        return String.join(
                " ",
                puzzle.theme().name(),
                Integer.toString(puzzle.difficulty()),
                Codes.of(puzzle.position().fleet()),
                puzzle.position().shotsCode(),
                puzzle.proof().misses().stream().map(String::valueOf).collect(joining(",")));
    }

    public List<Entry> entries() {
        return entries;
    }

    /** One of middling difficulty, the same for everyone. */
    Entry ofTheDay(String day) {
        List<Entry> middling = entries.stream()
                .filter(entry -> entry.difficulty() >= EASIEST_DAILY && entry.difficulty() <= HARDEST_DAILY)
                .toList();
        List<Integer> date =
                Codes.split(day, '-').stream().map(Integer::valueOf).toList();
        long number = LocalDate.of(date.get(0), date.get(1), date.get(2)).toEpochDay();
        return middling.get(Math.floorMod((int) number, middling.size()));
    }

    /**
     * Of the puzzles near a little below the rating, it takes one whose theme is drawn, the likelier the weaker. None
     * comes twice until all have come. Only an answer changes the draw, so a reload skips nothing.
     */
    Entry next(Progress progress, String day) {
        Rating rating = progress.rating;
        RandomGenerator dice = new SplittableRandom(10_000L * rating.tried() + rating.points());
        int wanted = rating.points() - 200 + dice.nextInt(200);
        // A race of random waits picks each theme in proportion to its weight.
        Map<Theme, Double> waits = new EnumMap<>(Theme.class);
        for (Theme theme : Theme.values()) {
            waits.put(theme, -Math.log(1 - dice.nextDouble()) / Math.pow(rating.weakness(theme), 2));
        }
        // One theme twice running is dull.
        rating.lastTheme().ifPresent(theme -> waits.put(theme, Double.POSITIVE_INFINITY));
        Entry daily = ofTheDay(day);
        return entries.stream()
                .filter(entry -> !entry.id().equals(daily.id()))
                .min(Comparator.<Entry>comparingInt(entry -> progress.puzzles.getOrDefault(entry.id(), 0))
                        .thenComparingInt(entry -> Math.abs(entry.difficulty() - wanted) / NEAR)
                        .thenComparingDouble(entry -> waits.getOrDefault(entry.theme(), 0.0))
                        .thenComparingInt(entry -> Math.abs(entry.difficulty() - wanted)))
                .orElseThrow();
    }
}
