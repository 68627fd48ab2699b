package battleship.solver.placing;

import static java.util.Comparator.comparingInt;

import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.words.Message;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Dice;
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ways to finish placing a fleet, to draw from evenly. Most fleets are drawn whole until one is legal. Those too dense
 * for that go to a {@link Tide}, the densest to a {@link Packer}, and one that neither can draw is refused.
 */
public final class Layouts {
    /** Placements drawn with the caller's own generator. A classic fleet needs about ten, and its seeds must keep their fleets. */
    private static final int FIRST_DRAWS = 2_000;

    /** Those drawn next, with quicker dice. A russian fleet needs about 16,000. */
    private static final int DRAWS = 200_000;

    /** The steps that a tide has before a count is tried, and after. */
    private static final int FIRST_STEPS = 2_000_000;

    private static final int STEPS = 25_000_000;

    private final Dock dock;
    private final Geometry geometry;

    /** The placements of the ships that are placed already. */
    private final int[] placed;

    /** The type of each waiting ship, largest first, so that a clash comes early. */
    private final int[] waiting;

    /** By type: the placements clear of the placed ships. */
    private final int[][] choices;

    /** By type: each choice as often as its weight. */
    private final int[][] lots;

    private final Optional<Refusal> hopeless;

    /** Found when it is first needed. Threads that find it at once find the same. */
    private volatile @Nullable Verdict<Function<Dice, int[]>> denseWay;

    public Layouts(Dock dock) {
        this(dock, placement -> 1);
    }

    /** Each layout is as likely as the product of its placements' weights, which are small whole numbers, not all 0 for any type. They depend only on the cells. */
    public Layouts(Dock dock, IntUnaryOperator weight) {
        this.dock = dock;
        geometry = Geometry.of(dock.rules());
        Memory.claim(4L * Integer.BYTES * geometry.cost.placements);
        placed = geometry.placements(dock.placed(), dock.waters().corner());
        waiting = largestFirst(dock)
                .mapToInt(ship -> geometry.typeNamed(ship.name()))
                .toArray();
        int[] taken = new int[geometry.cells];
        for (int placement : placed) {
            take(placement, taken, 1);
        }
        choices = new int[geometry.types.size()][];
        Arrays.setAll(
                choices,
                type -> IntStream.range(geometry.firstPlacement[type], geometry.firstPlacement[type + 1])
                        .filter(placement -> isClear(placement, taken, 1))
                        .toArray());
        lots = new int[choices.length][];
        Arrays.setAll(
                lots,
                type -> Arrays.stream(choices[type])
                        .flatMap(
                                placement -> IntStream.generate(() -> placement).limit(weight.applyAsInt(placement)))
                        .toArray());
        hopeless = shipWithNoRoom().or(this::tooManyToKeepApart);
    }

    /** A ship that touches the rim is ten times as likely as one that does not. */
    public static Layouts edgeLoving(Rules rules) {
        Geometry geometry = Geometry.of(rules);
        return new Layouts(
                Dock.empty(rules),
                placement -> Arrays.stream(geometry.cellsOf[placement]).anyMatch(geometry::isOnRim) ? 10 : 1);
    }

    public static RandomPlacer placer(RandomGenerator random) {
        return dock -> new Layouts(dock).next(random);
    }

    public Verdict<Fleet> next(RandomGenerator random) {
        return placements(random).map(this::fleet);
    }

    /** The placements of the waiting ships. */
    public Verdict<int[]> placements(RandomGenerator random) {
        if (hopeless.isPresent()) {
            return Verdict.refuse(hopeless.get());
        }
        int[] placements = new int[waiting.length];
        Checkpoint.pass();
        if (drawWhole(placements, FIRST_DRAWS, random::nextInt)) {
            return Verdict.accept(placements);
        }
        Dice dice = new Dice(random);
        if (drawWhole(placements, DRAWS, dice::below)) {
            return Verdict.accept(placements);
        }
        Verdict<Function<Dice, int[]>> way = denseWay;
        if (way == null) {
            way = findDenseWay();
            denseWay = way;
        }
        return way.map(draw -> dealt(draw.apply(dice), dice));
    }

    /** Ships of one shape are drawn as twins, whatever their names. */
    private Verdict<Function<Dice, int[]>> findDenseWay() {
        int[] shapes = Arrays.stream(waiting).map(this::firstOfItsShape).toArray();
        Tide tide = new Tide(geometry, shapes, lots);
        if (tide.mixes(FIRST_STEPS)) {
            return Verdict.accept(tide::draw);
        }
        Packer packer = new Packer(geometry, placed, shapes, lots);
        double layouts = packer.count();
        if (layouts >= 0) {
            return layouts > 0
                    ? Verdict.accept(packer::draw)
                    : Verdict.refuse(Reason.CANNOT_FIT.because(Message.of("fit.no-layout")));
        }
        return tide.mixes(STEPS)
                ? Verdict.accept(tide::draw)
                : Verdict.refuse(Reason.GAVE_UP.because(Message.of("fit.too-dense")));
    }

    private int firstOfItsShape(int type) {
        ShipType ship = geometry.types.get(type);
        int first = 0;
        while (!geometry.types.get(first).shape().equals(ship.shape())
                || geometry.types.get(first).bending() != ship.bending()) {
            first++;
        }
        return first;
    }

    /** Gives each ship one of the placements of its shape, at random. */
    private int[] dealt(int[] drawn, Dice dice) {
        for (int ship = 0; ship < drawn.length; ship++) {
            int shape = firstOfItsShape(waiting[ship]);
            int at;
            do {
                at = ship + dice.below(drawn.length - ship);
            } while (geometry.typeOf[drawn[at]] != shape);
            int placement = drawn[at];
            drawn[at] = drawn[ship];
            drawn[ship] = placement - geometry.firstPlacement[shape] + geometry.firstPlacement[waiting[ship]];
        }
        return drawn;
    }

    public Fleet fleet(int[] placements) {
        List<Ship> ships = new ArrayList<>(dock.placed().ships());
        ships.addAll(geometry.ships(placements, dock.waiting(), dock.waters().corner()));
        return new Fleet(ships);
    }

    private static Stream<ShipType> largestFirst(Dock dock) {
        return dock.waiting().stream().sorted(comparingInt(ship -> -ship.shape().size()));
    }

    /** Starting the whole fleet again on a clash is what makes every layout equally likely. */
    private boolean drawWhole(int[] placements, int most, IntUnaryOperator below) {
        int[] taken = new int[geometry.cells];
        int attempt = 1;
        int ship = 0;
        for (int draws = 0; ship < waiting.length && draws < most; draws++) {
            int[] choice = lots[waiting[ship]];
            int placement = choice[below.applyAsInt(choice.length)];
            if (isClear(placement, taken, attempt)) {
                take(placement, taken, attempt);
                placements[ship++] = placement;
            } else {
                attempt++;
                ship = 0;
            }
        }
        return ship == waiting.length;
    }

    private boolean isClear(int placement, int[] taken, int attempt) {
        for (int cell : geometry.cellsOf[placement]) {
            if (taken[cell] == attempt) {
                return false;
            }
        }
        return true;
    }

    private void take(int placement, int[] taken, int attempt) {
        for (int cell : geometry.cellsOf[placement]) {
            taken[cell] = attempt;
            for (int beside : geometry.margin[cell]) {
                taken[beside] = attempt;
            }
        }
    }

    private Optional<Refusal> shipWithNoRoom() {
        return largestFirst(dock)
                .filter(ship -> choices[geometry.typeNamed(ship.name())].length == 0)
                .map(ship -> Reason.CANNOT_FIT.because(Message.of("fit.no-room").with("ship", ship.name())))
                .findFirst();
    }

    /** Cut the board into blocks so small that no two ships can share one. */
    private Optional<Refusal> tooManyToKeepApart() {
        if (!geometry.apart) {
            return Optional.empty();
        }
        int needed = Arrays.stream(placed).map(this::blocks).sum();
        int[] fewest = new int[choices.length];
        for (int type : waiting) {
            if (fewest[type] == 0) {
                Checkpoint.pass();
                fewest[type] =
                        Arrays.stream(choices[type]).map(this::blocks).min().orElseThrow();
            }
            needed += fewest[type];
        }
        return needed > blocks(IntStream.range(0, geometry.cells).toArray())
                ? Optional.of(Reason.CANNOT_FIT.because(Message.of("fit.not-apart")
                        .with("board", dock.rules().board().toString())))
                : Optional.empty();
    }

    private int blocks(int placement) {
        return blocks(geometry.cellsOf[placement]);
    }

    /** A block is 2×2; or, where ships may meet at corners, two cells of a path that winds along the rows. */
    private int blocks(int[] cells) {
        BitSet blocks = new BitSet();
        for (int cell : cells) {
            int row = cell / geometry.columns;
            int column = cell % geometry.columns;
            int alongPath = row % 2 == 0 ? cell : cell - column + geometry.columns - 1 - column;
            blocks.set(
                    geometry.rules.spacing() == Spacing.APART
                            ? row / 2 * geometry.columns + column / 2
                            : alongPath / 2);
        }
        return blocks.cardinality();
    }
}
