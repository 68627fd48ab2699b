package battleship.coach.proof;

import battleship.rules.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What each first shot leads to, when every later shot is perfect and each layout is equally likely. */
public final class Proof {
    /** In shots: the least difference that a person can be asked to see. */
    private static final double MARGIN = 0.1;

    /** For a proof that a player waits for, on a phone too. Limits are counts and never times, so every machine agrees. */
    private static final int QUICK_LAYOUTS = 100;

    private static final int QUICK_WORK = 30_000;

    private final LayoutsLeft left;
    private final List<Cell> open;
    private final List<Integer> misses;
    private final int fewest;
    private final int hitsLeft;

    /** From the {@link #misses} of a search that has been made. */
    public Proof(LayoutsLeft left, List<Integer> misses) {
        this.left = left;
        this.misses = misses;
        open = left.open();
        fewest = misses.stream().min(Integer::compare).orElseThrow();
        hitsLeft = left.position().hitsLeft();
    }

    /** Nothing, if it takes trying more than so many shots. A ship must be afloat. */
    public static Optional<Proof> of(LayoutsLeft left, int mostWork) {
        Search search = new Search(left, mostWork);
        int[] misses = search.missesByFirstShot();
        return search.gaveUp()
                ? Optional.empty()
                : Optional.of(new Proof(left, Arrays.stream(misses).boxed().toList()));
    }

    public static Optional<Proof> quick(Position position) {
        return LayoutsLeft.of(position, QUICK_LAYOUTS).flatMap(left -> of(left, QUICK_WORK));
    }

    /** Whether so much work shows that the proof would be {@linkplain #isTricky tricky}. */
    public static boolean wouldBeTricky(LayoutsLeft left, int mostWork) {
        return new Search(left, mostWork).isTricky();
    }

    /** Whether none of the likeliest cells is best. */
    public boolean isTricky() {
        return best().stream().allMatch(cell -> left.covering(cell) < left.mostCovering());
    }

    public LayoutsLeft left() {
        return left;
    }

    /** For each {@linkplain LayoutsLeft#open open} cell: the misses from here to the end, summed over the layouts. */
    public List<Integer> misses() {
        return misses;
    }

    /** Every cell that ties for the fewest shots. */
    public List<Cell> best() {
        return open.stream().filter(cell -> missesFrom(cell) == fewest).toList();
    }

    /** The mean number of shots to finish, this one included. */
    public double shots(Cell first) {
        return (double) (hitsLeft * left.count() + missesFrom(first)) / left.count();
    }

    /** The mean number of misses after this shot. */
    public double laterMisses(Cell first) {
        return (double) (missesFrom(first) - left.count() + left.covering(first)) / left.count();
    }

    /** The shots that it adds, on average, beside the best. */
    public double cost(Cell first) {
        return (double) (missesFrom(first) - fewest) / left.count();
    }

    /** Whether it costs less than a tenth of a shot. */
    public boolean isNearlyBest(Cell first) {
        return cost(first) < MARGIN;
    }

    /** A shot where no ship can be tells nothing. */
    private int missesFrom(Cell first) {
        return left.covering(first) == 0 ? fewest + left.count() : misses.get(open.indexOf(first));
    }
}
