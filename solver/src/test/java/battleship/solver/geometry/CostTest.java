package battleship.solver.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.rules.Answers;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.solver.LargeRules;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.review.PaperOdds;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CostTest {
    @ParameterizedTest
    @EnumSource
    void predictsThePresetsTablesAndLeavesThemToTheExpert(Preset preset) {
        Cost cost = new Cost(preset.rules(), List.of());
        Geometry geometry = Geometry.of(preset.rules());

        assertThat(cost.placements).isEqualTo(geometry.cellsOf.length);
        assertThat(cost.covered)
                .isEqualTo(Arrays.stream(geometry.over)
                        .mapToLong(over -> over.length)
                        .sum());
        assertThat(cost.slots).isEqualTo(geometry.slots().typeOf.length);
        assertThat(cost.isSmall()).isTrue();
        assertThat(geometry.types).isEqualTo(preset.rules().shipTypes());
    }

    @Test
    void thirtyShipsOfOneShapeCostWhatOneDoes() {
        assertThat(new Cost(LargeRules.bending(30, 6), List.of()).bytes())
                .isEqualTo(new Cost(LargeRules.bending(1, 6), List.of()).bytes());
    }

    @Test
    void theFleetWithMostPlacementsIsWithinTheLimits() {
        // Every length that bends, and 24 more shapes with four turns each. None of those has more placements than an L
        // of three.
        List<ShipType> fleet = new ArrayList<>();
        List<String> rigid = new ArrayList<>();
        for (int length = 1; length <= 6; length++) {
            fleet.add(LargeRules.bendingShip("Bends " + length, length));
        }
        while (fleet.size() < 30) {
            rigid.add("Rigid " + fleet.size());
            fleet.add(
                    new ShipType("Rigid " + fleet.size(), Shape.drawn("#.\n##").orElseThrow()));
        }
        Rules rules = LargeRules.bending(1, 6)
                .with(fleet)
                .with(Spacing.APART)
                .with(Turn.SALVO)
                .with(Answers.TOTALS);
        Cost cost = new Cost(rules, rigid);

        assertThat(cost.ships).hasSize(30);
        assertThat(cost.placements).isLessThan(240_000);
        assertThat(Oddsmaker.bytes(cost, List.of())).isLessThan(PaperOdds.MOST_MEGABYTES * 1_000_000L);
    }

    @Test
    void memoryIsClaimedBeforeAnyTableIsBuilt() {
        AtomicInteger checkpoints = new AtomicInteger();
        Rules rules = LargeRules.bending(2, 6).named("refused");

        assertThatThrownBy(() -> Memory.accounting(
                        bytes -> {
                            throw new IllegalStateException("No room for " + bytes);
                        },
                        () -> Checkpoint.supervising(checkpoints::incrementAndGet, () -> Geometry.of(rules))))
                .hasMessage("No room for " + new Cost(rules, List.of()).geometryBytes());
        assertThat(checkpoints).hasValue(0);
    }

    @Test
    void buildingPassesCheckpointsAndHoldsNoLock() {
        AtomicInteger checkpoints = new AtomicInteger();
        Geometry geometry = Checkpoint.supervising(
                checkpoints::incrementAndGet,
                () -> Geometry.of(LargeRules.bending(2, 5).named("paused")));
        assertThat(checkpoints.getAndSet(0)).isGreaterThan(50);

        Checkpoint.supervising(
                () -> {
                    assertThat(Thread.holdsLock(geometry)).isFalse();
                    checkpoints.incrementAndGet();
                },
                geometry::slots);
        assertThat(checkpoints.get()).isGreaterThan(50);
    }

    @Test
    void tablesAreKeptOnlyWhileTheyFitButOneInUseIsNeverMadeTwice() {
        List<Geometry> inUse = List.of("a", "b", "c", "d").stream()
                .map(name -> Geometry.of(Preset.CLASSIC.rules().named(name)))
                .toList();
        long each = inUse.get(0).cost.bytes();
        Geometries made = new Geometries(2 * each);
        inUse.forEach(made::add);

        assertThat(made.bytesKept()).isEqualTo(2 * each);
        assertThat(made.find(inUse.get(0).cost.key)).isSameAs(inUse.get(0));
        assertThat(made.bytesKept()).isEqualTo(2 * each);
    }
}
