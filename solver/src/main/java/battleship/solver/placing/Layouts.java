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
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to finish placing a fleet, to draw from at random. */
public final class Layouts {
    /** Placements drawn before the search takes over. A russian fleet needs about 16,000 on average. */
    private static final int DRAWS = 2_000_000;

    /** How many more it draws for a fleet that fits and has often come close. A brazilian one needs over a million on average. */
    private static final int MORE_DRAWS = 30_000_000;

    /** Attempts that placed all but two ships. */
    private static final int OFTEN = 5;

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

    public Layouts(Dock dock) {
        this(dock, placement -> 1);
    }

    /** Each layout is as likely as the product of its placements' weights, which are small whole numbers, not all 0 for any type. */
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
        int[] reached = new int[waiting.length + 1];
        if (drawUniformly(placements, DRAWS, reached, random)) {
            return Verdict.accept(placements);
        }
        boolean cameClose = reached[Math.max(0, waiting.length - 2)] >= OFTEN;
        return new Packer(geometry, placed, waiting, choices, random)
                .pack()
                .map(packed -> cameClose && drawUniformly(placements, MORE_DRAWS, reached, random)
                        ? placements
                        : dealt(packed, random));
    }

    /** The search goes in reading order, and ships that share a type must not get their names in that order. */
    private int[] dealt(int[] packed, RandomGenerator random) {
        for (int last = packed.length - 1; geometry.cost.isLarge && last > 0; last--) {
            int other = random.nextInt(last + 1);
            int placement = packed[other];
            packed[other] = packed[last];
            packed[last] = placement;
        }
        return packed;
    }

    public Fleet fleet(int[] placements) {
        List<Ship> ships = new ArrayList<>(dock.placed().ships());
        ships.addAll(geometry.ships(placements, dock.waiting(), dock.waters().corner()));
        return new Fleet(ships);
    }

    private static Stream<ShipType> largestFirst(Dock dock) {
        return dock.waiting().stream().sorted(comparingInt(ship -> -ship.shape().size()));
    }

    /** Starting the whole fleet again on a clash is what makes every layout equally likely. It counts the attempts that reach each number of ships. */
    private boolean drawUniformly(int[] placements, int most, int[] reached, RandomGenerator random) {
        int[] taken = new int[geometry.cells];
        int attempt = 1;
        int ship = 0;
        for (int draws = 0; ship < waiting.length && draws < most; draws++) {
            if ((draws & 0xFFFF) == 0xFFFF) {
                Checkpoint.pass();
            }
            int[] choice = lots[waiting[ship]];
            int placement = choice[random.nextInt(choice.length)];
            if (isClear(placement, taken, attempt)) {
                take(placement, taken, attempt);
                placements[ship++] = placement;
                reached[ship]++;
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
