package battleship.benchmarks;

import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.solver.FleetGenerator;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.Locale;
import java.util.SplittableRandom;

/**
 * Fleets of many ships of 4 on 10×10: how long one takes, and how far mirror cells differ. With even draws the widest of
 * those gaps is two or three standard errors.
 *
 * <p>{@code DenseFleets SHIPS FLEETS}
 */
public final class DenseFleets {
    private DenseFleets() {}

    public static void main(String[] args) {
        ShipType ship = new ShipType("Ship", Shape.straight(4).orElseThrow());
        Rules rules = Preset.CLASSIC.rules().with(Collections.nCopies(Integer.parseInt(args[0]), ship));
        int fleets = Integer.parseInt(args[1]);
        FleetGenerator generator = FleetGenerator.of(rules);
        SplittableRandom random = new SplittableRandom(1);
        Sample millis = new Sample();
        Sample[] gaps = new Sample[50];
        for (int fleet = 0; fleet < fleets; fleet++) {
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            int[] covered = new int[100];
            generator.next(random).orElseThrow().cells().stream()
                    .forEach(cell -> covered[cell.row() * 10 + cell.column()]++);
            millis.add((ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6);
            for (int cell = 0; cell < gaps.length; cell++) {
                gaps[cell] = fleet == 0 ? new Sample() : gaps[cell];
                gaps[cell].add(covered[cell] - covered[99 - cell]);
            }
        }
        Sample widest = gaps[0];
        for (Sample gap : gaps) {
            widest = Math.abs(gap.mean()) > Math.abs(widest.mean()) ? gap : widest;
        }
        System.out.printf(Locale.ROOT, "%s ms a fleet; the widest gap is %s%n", millis.text(1), widest.text(3));
    }
}
