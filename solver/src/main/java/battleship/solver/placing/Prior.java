package battleship.solver.placing;

import battleship.rules.Fleet;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.work.Checkpoint;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * How someone hides a fleet. A layout is as likely as the product of its placements' weights, and of a factor for each
 * side of a cell along which two ships touch.
 */
public final class Prior {
    /** How often each ship is placed again, given the others, before the first layout is forgotten. */
    private static final int SWEEPS = 8;

    public final Geometry geometry;

    /** By placement, with a mean of 1 for each type. */
    private final double[] weights;

    /** By type: the factor for touching a ship that is no smaller. */
    private final double[] touching;

    /** No weight is 0, so that no layout is believed impossible. */
    public Prior(Geometry geometry, IntToDoubleFunction weight, IntToDoubleFunction touching) {
        this.geometry = geometry;
        weights =
                IntStream.range(0, geometry.cellsOf.length).mapToDouble(weight).toArray();
        this.touching =
                IntStream.range(0, geometry.types.size()).mapToDouble(touching).toArray();
        for (int type = 0; type < geometry.types.size(); type++) {
            int from = geometry.firstPlacement[type];
            int to = geometry.firstPlacement[type + 1];
            double sum = 0;
            for (int placement = from; placement < to; placement++) {
                sum += weights[placement];
            }
            for (int placement = from; placement < to; placement++) {
                weights[placement] *= (to - from) / sum;
            }
        }
    }

    public static Prior uniform(Geometry geometry) {
        return new Prior(geometry, placement -> 1, type -> 1);
    }

    public double weight(int placement) {
        return weights[placement];
    }

    /** How likely a whole layout is, beside the others. */
    public double weight(int[] layout) {
        double weight = 1;
        for (int placement : layout) {
            weight *= weights[placement];
        }
        int[] contacts = contacts(geometry, layout);
        for (int type = 0; type < contacts.length; type++) {
            weight *= Math.pow(touching[type], contacts[type]);
        }
        return weight;
    }

    public double touching(int type) {
        return touching[type];
    }

    public Prior times(IntToDoubleFunction factor) {
        return new Prior(geometry, placement -> weights[placement] * factor.applyAsDouble(placement), this::touching);
    }

    /** The mean of a number by placement, over the ships of a fleet, each taken alone. */
    public double mean(double[] byPlacement) {
        double sum = 0;
        for (int placement = 0; placement < weights.length; placement++) {
            int type = geometry.typeOf[placement];
            sum += byPlacement[placement]
                    * weights[placement]
                    * geometry.counts[type]
                    / (geometry.firstPlacement[type + 1] - geometry.firstPlacement[type]);
        }
        return sum / geometry.rules.fleet().size();
    }

    public float[] bySlot() {
        Slots slots = geometry.slots();
        float[] bySlot = new float[slots.typeOf.length];
        for (int placement = 0; placement < weights.length; placement++) {
            bySlot[slots.slot(placement)] = (float) weights[placement];
        }
        return bySlot;
    }

    /** A fleet for an empty dock. */
    public Verdict<Fleet> draw(Dock dock, RandomGenerator random) {
        Layouts layouts = new Layouts(dock);
        return layouts.placements(random).map(start -> layouts.fleet(redraw(start, random)));
    }

    /** Gibbs sampling, from any layout: unlike starting again on a clash, it ends as soon whatever the weights. */
    public int[] redraw(int[] start, RandomGenerator random) {
        int[] layout = start.clone();
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            Checkpoint.pass();
            for (int ship = 0; ship < layout.length; ship++) {
                double[] chances = chances(layout, ship);
                layout[ship] = geometry.firstPlacement[geometry.typeOf[layout[ship]]] + pick(chances, random);
            }
        }
        return layout;
    }

    /** The chance of each placement of one ship's type, while the other ships stay where they are. */
    public double[] chances(int[] layout, int ship) {
        int type = geometry.typeOf[layout[ship]];
        double[] byCell = new double[geometry.cells];
        Arrays.fill(byCell, 1);
        for (int other = 0; other < layout.length; other++) {
            if (other != ship) {
                makeRoom(layout[other], touching[smaller(geometry, type, geometry.typeOf[layout[other]])], byCell);
            }
        }
        double[] chances =
                Arrays.copyOfRange(weights, geometry.firstPlacement[type], geometry.firstPlacement[type + 1]);
        double total = 0;
        for (int at = 0; at < chances.length; at++) {
            for (int cell : geometry.cellsOf[geometry.firstPlacement[type] + at]) {
                chances[at] *= byCell[cell];
            }
            total += chances[at];
        }
        for (int at = 0; at < chances.length; at++) {
            chances[at] /= total;
        }
        return chances;
    }

    /** By type: the sides along which its ships touch ships that are no smaller. */
    public static int[] contacts(Geometry geometry, int[] layout) {
        int[] contacts = new int[geometry.types.size()];
        int[] typeAt = new int[geometry.cells];
        Arrays.fill(typeAt, -1);
        for (int placement : layout) {
            for (int cell : geometry.cellsOf[placement]) {
                for (int neighbour : geometry.beside[cell]) {
                    if (typeAt[neighbour] >= 0) {
                        contacts[smaller(geometry, typeAt[neighbour], geometry.typeOf[placement])]++;
                    }
                }
            }
            for (int cell : geometry.cellsOf[placement]) {
                typeAt[cell] = geometry.typeOf[placement];
            }
        }
        return contacts;
    }

    /** An index, drawn by chances that add up to 1. */
    public static int pick(double[] chances, RandomGenerator random) {
        double left = random.nextDouble();
        int picked = 0;
        for (int at = 0; at < chances.length && left >= 0; at++) {
            picked = chances[at] > 0 ? at : picked;
            left -= chances[at];
        }
        return picked;
    }

    private void makeRoom(int placement, double perContact, double[] byCell) {
        for (int cell : geometry.cellsOf[placement]) {
            byCell[cell] = 0;
            for (int neighbour : geometry.beside[cell]) {
                byCell[neighbour] *= perContact;
            }
            for (int near : geometry.margin[cell]) {
                byCell[near] = 0;
            }
        }
    }

    private static int smaller(Geometry geometry, int one, int other) {
        int bySize = geometry.sizes[one] - geometry.sizes[other];
        return bySize == 0 ? Math.max(one, other) : bySize < 0 ? one : other;
    }
}
