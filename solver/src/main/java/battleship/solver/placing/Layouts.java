package battleship.solver.placing;

import static java.util.Comparator.comparingInt;

import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.rules.placing.Shipwright;
import battleship.solver.sea.Sea;
import battleship.solver.work.Checkpoint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The ways to finish placing a fleet, to draw from at random. */
public final class Layouts {
    /** Berths drawn before the search takes over. A russian fleet needs about 16,000 on average. */
    private static final int DRAWS = 2_000_000;

    private final Dock dock;
    private final Sea sea;

    /** The berths of the ships that are placed already. */
    private final int[] placed;

    /** The type of each waiting ship, largest first, so that a clash comes early. */
    private final int[] waiting;

    /** By type: the berths clear of the placed ships. */
    private final int[][] choices;

    /** By type: each choice as often as its weight. */
    private final int[][] lots;

    private final Optional<Refusal> hopeless;

    public Layouts(Dock dock) {
        this(dock, berth -> 1);
    }

    /** Each layout is as likely as the product of its berths' weights, which are small whole numbers, not all 0 for any type. */
    public Layouts(Dock dock, IntUnaryOperator weight) {
        this.dock = dock;
        sea = Sea.of(dock.rules());
        placed = sea.berths(dock.placed(), dock.waters().corner());
        waiting = dock.waiting().stream()
                .sorted(comparingInt(ship -> -ship.shape().size()))
                .mapToInt(sea.types::indexOf)
                .toArray();
        int[] taken = new int[sea.cells];
        for (int berth : placed) {
            take(berth, taken, 1);
        }
        choices = new int[sea.types.size()][];
        Arrays.setAll(
                choices,
                type -> IntStream.range(sea.firstBerth[type], sea.firstBerth[type + 1])
                        .filter(berth -> isClear(berth, taken, 1))
                        .toArray());
        lots = new int[choices.length][];
        Arrays.setAll(
                lots,
                type -> Arrays.stream(choices[type])
                        .flatMap(berth -> IntStream.generate(() -> berth).limit(weight.applyAsInt(berth)))
                        .toArray());
        hopeless = shipWithNoRoom().or(this::tooManyToKeepApart);
    }

    /** A ship that touches the rim is ten times as likely as one that does not. */
    public static Layouts edgeLoving(Rules rules) {
        Sea sea = Sea.of(rules);
        return new Layouts(
                Dock.empty(rules), berth -> Arrays.stream(sea.cellsOf[berth]).anyMatch(sea::isOnRim) ? 10 : 1);
    }

    public static Shipwright shipwright(RandomGenerator random) {
        return dock -> new Layouts(dock).next(random);
    }

    public Verdict<Fleet> next(RandomGenerator random) {
        return berths(random).map(this::fleet);
    }

    /** The berths of the waiting ships. */
    public Verdict<int[]> berths(RandomGenerator random) {
        if (hopeless.isPresent()) {
            return Verdict.refuse(hopeless.get());
        }
        int[] berths = new int[waiting.length];
        Checkpoint.pass();
        return drawUniformly(berths, random)
                ? Verdict.accept(berths)
                : new Packer(sea, placed, waiting, choices, random).pack();
    }

    public Fleet fleet(int[] berths) {
        List<Ship> ships = new ArrayList<>(dock.placed().ships());
        int[] inFleetOrder = berths.clone();
        Arrays.sort(inFleetOrder);
        for (int berth : inFleetOrder) {
            ships.add(sea.ship(berth, dock.waters().corner()));
        }
        return new Fleet(ships);
    }

    /** Starting the whole fleet again on a clash is what makes every layout equally likely. */
    private boolean drawUniformly(int[] berths, RandomGenerator random) {
        int[] taken = new int[sea.cells];
        int attempt = 1;
        int ship = 0;
        for (int draws = 0; ship < waiting.length && draws < DRAWS; draws++) {
            if ((draws & 0xFFFF) == 0xFFFF) {
                Checkpoint.pass();
            }
            int[] choice = lots[waiting[ship]];
            int berth = choice[random.nextInt(choice.length)];
            if (isClear(berth, taken, attempt)) {
                take(berth, taken, attempt);
                berths[ship++] = berth;
            } else {
                attempt++;
                ship = 0;
            }
        }
        return ship == waiting.length;
    }

    private boolean isClear(int berth, int[] taken, int attempt) {
        for (int cell : sea.cellsOf[berth]) {
            if (taken[cell] == attempt) {
                return false;
            }
        }
        return true;
    }

    private void take(int berth, int[] taken, int attempt) {
        for (int cell : sea.cellsOf[berth]) {
            taken[cell] = attempt;
            for (int beside : sea.margin[cell]) {
                taken[beside] = attempt;
            }
        }
    }

    private Optional<Refusal> shipWithNoRoom() {
        return Arrays.stream(waiting)
                .filter(type -> choices[type].length == 0)
                .mapToObj(type -> Reason.CANNOT_FIT.because("The fleet cannot fit: there is no room for the %s."
                        .formatted(sea.types.get(type).name())))
                .findFirst();
    }

    /** Cut the board into 2×2 blocks. Ships that may not touch never share one. */
    private Optional<Refusal> tooManyToKeepApart() {
        if (!sea.apart) {
            return Optional.empty();
        }
        int needed = Arrays.stream(placed).map(this::blocks).sum();
        for (int type : waiting) {
            needed += Arrays.stream(choices[type]).map(this::blocks).min().orElseThrow();
        }
        return needed > ((sea.columns + 1) / 2) * ((sea.rows + 1) / 2)
                ? Optional.of(Reason.CANNOT_FIT.because("The fleet cannot fit on a %s board without its ships touching."
                        .formatted(dock.rules().board())))
                : Optional.empty();
    }

    private int blocks(int berth) {
        BitSet blocks = new BitSet();
        for (int cell : sea.cellsOf[berth]) {
            blocks.set(cell / sea.columns / 2 * sea.columns + cell % sea.columns / 2);
        }
        return blocks.cardinality();
    }
}
