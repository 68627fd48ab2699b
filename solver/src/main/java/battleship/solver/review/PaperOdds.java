package battleship.solver.review;

import battleship.rules.Cell;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Verdict;
import battleship.rules.notation.ShotLog;
import battleship.rules.port.Heat;
import battleship.rules.words.Message;
import battleship.solver.geometry.Cost;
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
    /** The most that the odds of one log may be predicted to take. */
    public static final int MOST_MEGABYTES = 128;

    /** A log that cannot be true is refused with the first shot that makes it so, and one that is too costly at once. */
    public static Verdict<PaperOdds> of(ShotLog log, Oddsmaker.Patience patience) {
        Naming naming = new Naming(log.rules(), log.clues());
        Cost cost = Geometry.cost(log.rules(), naming.telling);
        long megabytes = (Oddsmaker.bytes(cost, log.clues()) + 999_999) / 1_000_000;
        if (megabytes > MOST_MEGABYTES) {
            return Verdict.refuse(Reason.LIMIT.because(
                    Message.of("odds.too-costly").with("needed", megabytes).with("most", MOST_MEGABYTES)));
        }
        Geometry geometry = Geometry.of(cost);
        return Oddsmaker.odds(geometry, log.clues(), patience).then(odds -> {
            if (!odds.isPossible()) {
                return Verdict.refuse(impossible(log, geometry));
            }
            SortedMap<Cell, Double> chances = new TreeMap<>();
            IntStream.range(0, geometry.cells).forEach(cell -> chances.put(geometry.cell(cell), odds.chance(cell)));
            log.clues().forEach(clue -> clue.cells().forEach(cell -> chances.remove(cell)));
            return Verdict.accept(new PaperOdds(odds.times(naming.ways(cost)), new Heat(chances, odds.error())));
        });
    }

    /** The likeliest cell, unless the fleet is sunk. */
    public Optional<Cell> best() {
        return heat.best();
    }

    private static Refusal impossible(ShotLog log, Geometry geometry) {
        int shots = Oddsmaker.firstImpossible(geometry, log.clues());
        return shots == 0
                ? Reason.CANNOT_FIT.because(Message.of("fit.no-layout"))
                : Reason.MEANINGLESS.because(Message.of("odds.impossible-shot")
                        .with("number", shots)
                        .with("why", new Contradiction(geometry, log.clues().subList(0, shots)).why())
                        .with(
                                "shot",
                                log.clues().get(shots - 1).said(log.rules().cellNames())));
    }
}
