package battleship.solver.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import battleship.rules.Answer;
import battleship.rules.Answers;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.game.Game;
import battleship.rules.game.Seas;
import battleship.solver.Tables;
import battleship.solver.geometry.Geometry;
import battleship.solver.play.Level;
import battleship.solver.work.Checkpoint;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimateTest {
    private static final Rules BRAZILIAN_TOTALS =
            Preset.BRAZILIAN.rules().with(Turn.SALVO).with(Answers.TOTALS);

    private static Evidence after(int clues, Rules rules) {
        List<Game> games = Tables.play(Tables.setup(rules, 2, Seas.SEPARATE, Attribution.NAMED), Level.EASY, 1);
        List<Clue> all = games.get(games.size() - 1).publicView().cluesAbout(Seat.FIRST);
        return Evidence.of(Geometry.of(rules), all.subList(0, clues));
    }

    private static double widestGap(Odds one, Odds other) {
        return IntStream.range(0, one.cells().size())
                .mapToDouble(cell -> Math.abs(one.chance(cell) - other.chance(cell)))
                .max()
                .orElseThrow();
    }

    /** The error is neither less than the worst cell's real one, nor much more. */
    @ParameterizedTest
    @CsvSource({"BLIND_SALVO, WHEN_SUNK, 9", "BLIND_SALVO, NEVER, 12", "CLASSIC, NEVER, 25", "RUSSIAN, WHEN_SUNK, 45"})
    void theStatedErrorIsWhatIndependentRunsShowBesideTheExactCount(Preset preset, Disclosure named, int clues) {
        Evidence evidence = after(clues, preset.rules().with(named));
        Odds exact = new Sweep(evidence)
                .count(Long.MAX_VALUE)
                .or(() -> Counter.count(evidence, 100))
                .orElseThrow();

        List<Odds> runs = IntStream.range(0, 10)
                .mapToObj(run ->
                        new Estimate(evidence, 0.004, 10 * run).within(4e6).orElseThrow())
                .toList();

        double stated = runs.stream().mapToDouble(Odds::error).average().orElseThrow();
        double real = IntStream.range(0, exact.cells().size())
                .mapToDouble(cell -> Math.sqrt(runs.stream()
                        .mapToDouble(run -> Math.pow(run.chance(cell) - exact.chance(cell), 2))
                        .average()
                        .orElseThrow()))
                .max()
                .orElseThrow();
        assertThat(real / stated).isBetween(0.5, 1.3);
        assertThat(runs).allMatch(run -> !run.exact() && widestGap(run, exact) < 4 * run.error());
        assertThat(runs.stream()
                        .mapToDouble(run -> run.layouts().doubleValue())
                        .average()
                        .orElseThrow())
                .isCloseTo(exact.layouts().doubleValue(), withinPercentage(15));
    }

    @Test
    void anEstimateIsTheSameOnOneThreadAsOnSeveral() {
        Evidence evidence = after(4, BRAZILIAN_TOTALS);

        assertThat(Checkpoint.supervising(() -> {}, () -> new Estimate(evidence, 0.004, 0).within(1e7)))
                .isPresent()
                .isEqualTo(new Estimate(evidence, 0.004, 0).within(1e7));
    }

    @Test
    @Tag("long")
    void aSymmetricPositionUnderTotalsIsWithinTwoPerCentOfItsMirrorImage() {
        Geometry geometry = Geometry.of(BRAZILIAN_TOTALS);
        Clue volley = new Clue(
                IntStream.of(22, 32, 42, 112, 182, 192, 202)
                        .mapToObj(geometry::cell)
                        .toList(),
                Collections.nCopies(3, Answer.HIT));

        Odds odds = Oddsmaker.odds(geometry, List.of(volley), Oddsmaker.Patience.USUAL)
                .orElseThrow();

        assertThat(odds.error()).isBetween(0.001, 0.005);
        for (int cell = 0; cell < geometry.cells; cell++) {
            assertThat(Math.abs(odds.chance(cell) - odds.chance(geometry.cells - 1 - cell)))
                    .isLessThan(0.02);
        }
    }

    @Test
    @Tag("long")
    void theMiddleOfABrazilianGameUnderTotalsIsWithinTwoPerCentOfALongerRun() {
        Evidence evidence = after(6, BRAZILIAN_TOTALS);

        assertThat(widestGap(
                        new Estimate(evidence, 0.004, 0).within(1e9).orElseThrow(),
                        new Estimate(evidence, 0.004, 10).within(4e9).orElseThrow()))
                .isLessThan(0.02);
    }
}
