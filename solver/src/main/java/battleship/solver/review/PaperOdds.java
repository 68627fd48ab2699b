package battleship.solver.review;

import battleship.rules.Cell;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Verdict;
import battleship.rules.notation.ShotLog;
import battleship.rules.port.Heat;
import battleship.rules.words.Message;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Odds;
import battleship.solver.odds.Oddsmaker;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The odds of a shot log.
 *
 * @param odds the counts
 * @param heat the chances on the cells not yet fired on
 */
public record PaperOdds(Odds odds, Heat heat) {
    /** A log that cannot be true is refused with the first shot that makes it so. */
    public static Verdict<PaperOdds> of(ShotLog log, Oddsmaker.Patience patience) {
        Geometry geometry = Geometry.of(log.rules());
        return Oddsmaker.odds(geometry, log.calls(), patience).then(odds -> {
            if (!odds.isPossible()) {
                return Verdict.refuse(impossible(log, Oddsmaker.firstImpossible(geometry, log.calls())));
            }
            SortedMap<Cell, Double> chances = new TreeMap<>();
            IntStream.range(0, geometry.cells).forEach(cell -> chances.put(geometry.cell(cell), odds.chance(cell)));
            log.calls().forEach(call -> call.cells().forEach(cell -> chances.remove(cell)));
            return Verdict.accept(new PaperOdds(odds, new Heat(chances, odds.exact())));
        });
    }

    /** The likeliest cell, unless the fleet is sunk. */
    public Optional<Cell> best() {
        return heat.ranking().stream().findFirst();
    }

    private static Refusal impossible(ShotLog log, int shots) {
        return shots == 0
                ? Reason.CANNOT_FIT.because(Message.of("fit.no-layout"))
                : Reason.MEANINGLESS.because(Message.of("odds.impossible-shot")
                        .with("number", shots)
                        .with(
                                "why",
                                new Contradiction(
                                                Geometry.of(log.rules()),
                                                log.calls().subList(0, shots))
                                        .why())
                        .with(
                                "shot",
                                log.calls().get(shots - 1).said(log.rules().cellNames())));
    }
}
