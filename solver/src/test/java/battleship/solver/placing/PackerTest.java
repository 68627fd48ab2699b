package battleship.solver.placing;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Board;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.solver.Enumerator;
import battleship.solver.FleetGenerator;
import battleship.solver.Tables;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Dice;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class PackerTest {
    @Property(seed = "1", tries = 40, shrinking = ShrinkingMode.OFF)
    void itCountsWhatAPlainEnumeratorFinds(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = Tables.mixed(new Board(3, random.nextInt(3, 5)), random.nextInt(2, 5), random);
        Set<Set<Ship>> layouts = Enumerator.layouts(rules);
        Geometry geometry = Geometry.of(rules);
        int[] waiting = rules.fleet().stream().mapToInt(geometry.types::indexOf).toArray();
        int[][] choices = IntStream.range(0, geometry.types.size())
                .mapToObj(type -> IntStream.range(geometry.firstPlacement[type], geometry.firstPlacement[type + 1])
                        .toArray())
                .toArray(int[][]::new);

        Packer packer = new Packer(geometry, new int[0], waiting, choices);

        assertThat(packer.count()).isEqualTo(layouts.size());
        if (layouts.isEmpty()) {
            assertThat(FleetGenerator.of(rules).next(random).refusal().map(Refusal::reason))
                    .contains(Reason.CANNOT_FIT);
        } else {
            assertThat(layouts)
                    .contains(Set.copyOf(
                            geometry.fleet(packer.draw(new Dice(random))).ships()));
            assertThat(layouts)
                    .contains(Set.copyOf(
                            FleetGenerator.of(rules).next(random).orElseThrow().ships()));
        }
    }
}
