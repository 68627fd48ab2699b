package battleship.coach.puzzles;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import battleship.coach.proof.LayoutsLeft;
import battleship.coach.proof.Position;
import battleship.coach.proof.Proof;
import battleship.coach.proof.Theme;
import battleship.solver.play.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Plays games between a computer and a random fleet, and picks puzzles out of them. A seed decides them all. */
public final class PuzzleMaker {
    /** The themes take turns. In each turn with no theme, the likeliest cell must not be the best. */
    private static final List<Optional<Theme>> TURNS = List.of(
            Optional.of(Theme.WOUNDED),
            Optional.empty(),
            Optional.of(Theme.LONGEST),
            Optional.of(Theme.TOUCHING),
            Optional.empty(),
            Optional.of(Theme.WHICH_SANK),
            Optional.of(Theme.SMALLEST),
            Optional.empty());

    /** One position in some hundreds is tricky, so each gets little work. Smaller ones next to never are. */
    private static final int FEWEST_TRICKY = 8;

    private static final int MOST_TRICKY = 22;
    private static final int TRICKY_WORK = 600;

    /** With more cells to choose from, a proof seldom ends. */
    private static final int MOST_OPEN = 32;

    /** A theme that has run out of new puzzles loses its turn. */
    private static final int GAMES_A_TURN = 1000;

    private final RandomGenerator random;
    private final Games games;
    private final Set<String> made = new HashSet<>();
    private int turn;

    public PuzzleMaker(long seed) {
        random = new SplittableRandom(seed);
        games = new Games(random);
    }

    /** For someone who is waiting. No two are the same, even when moved or mirrored. */
    public Puzzle next() {
        return next(48, 40_000);
    }

    public Puzzle next(int mostLayouts, int mostWork) {
        while (true) {
            Optional<Theme> theme = TURNS.get(turn++ % TURNS.size());
            for (int game = 0; game < GAMES_A_TURN; game++) {
                Optional<Puzzle> puzzle = theme.isPresent() ? on(theme.get(), mostLayouts, mostWork) : tricky(mostWork);
                if (puzzle.isPresent() && made.add(essence(puzzle.get().proof()))) {
                    return puzzle.get();
                }
            }
        }
    }

    private Optional<Puzzle> on(Theme theme, int mostLayouts, int mostWork) {
        boolean needsATangle = theme == Theme.TOUCHING || theme == Theme.WHICH_SANK;
        List<LayoutsLeft> ending = ending(
                needsATangle ? games.endingInATangle() : games.by(random.nextBoolean() ? Level.HARD : Level.MEDIUM),
                mostLayouts);
        List<LayoutsLeft> promising = ending.stream()
                .filter(left -> left.open().size() <= MOST_OPEN)
                .filter(left -> Theme.of(left, Collections.max(left.open(), comparingInt(left::covering))) == theme)
                .toList();
        return promising.isEmpty()
                ? Optional.empty()
                : prove(promising.get(random.nextInt(promising.size())), mostWork)
                        .filter(puzzle -> puzzle.theme() == theme);
    }

    /** The shots of {@code hard} next to never leave one. */
    private Optional<Puzzle> tricky(int mostWork) {
        for (LayoutsLeft left : ending(games.by(Level.MEDIUM), MOST_TRICKY)) {
            Optional<Puzzle> puzzle = left.count() >= FEWEST_TRICKY && Proof.wouldBeTricky(left, TRICKY_WORK)
                    ? prove(left, mostWork)
                    : Optional.empty();
            if (puzzle.isPresent()) {
                return puzzle;
            }
        }
        return Optional.empty();
    }

    private static Optional<Puzzle> prove(LayoutsLeft left, int mostWork) {
        return Proof.of(left, mostWork).flatMap(Puzzle::of);
    }

    /** A game's last positions. Of those with as many layouts as each other, it takes the latest. */
    private static List<LayoutsLeft> ending(Position game, int most) {
        List<LayoutsLeft> ending = new ArrayList<>();
        int after = 0;
        for (int shots = game.clues().size() - 1; ; shots--) {
            Optional<LayoutsLeft> left = LayoutsLeft.of(game.first(shots), most);
            if (left.isEmpty()) {
                return ending;
            }
            if (left.get().count() > after && left.get().count() >= Puzzle.FEWEST_LAYOUTS) {
                ending.add(left.get());
            }
            after = left.get().count();
        }
    }

    private static String essence(Proof proof) {
        return proof.left().open().stream()
                .map(cell -> proof.left().covering(cell) + ":" + proof.shots(cell))
                .sorted()
                .collect(joining(" "));
    }
}
