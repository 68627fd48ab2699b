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
import java.util.function.Function;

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
        return counts(log, geometry -> Oddsmaker.odds(geometry, log.clues(), patience))
                .then(odds -> of(log, odds));
    }

    /** They have no layouts if the log cannot be true. */
    static Verdict<Odds> counts(ShotLog log, Function<Geometry, Verdict<Odds>> counter) {
        Naming naming = new Naming(log.rules(), log.clues());
        return affordable(Geometry.cost(log.rules(), naming.telling), log)
                .then(cost -> counter.apply(Geometry.of(cost)).map(odds -> odds.times(naming.ways(cost))));
    }

    static Verdict<PaperOdds> of(ShotLog log, Odds odds) {
        if (!odds.isPossible()) {
            Cost cost = Geometry.cost(log.rules(), new Naming(log.rules(), log.clues()).telling);
            return Verdict.refuse(impossible(log, Geometry.of(cost)));
        }
        SortedMap<Cell, Double> chances = new TreeMap<>();
        int columns = log.rules().board().columns();
        for (int cell = 0; cell < odds.cells().size(); cell++) {
            chances.put(new Cell(cell % columns, cell / columns), odds.chance(cell));
        }
        log.clues().forEach(clue -> clue.cells().forEach(cell -> chances.remove(cell)));
        return Verdict.accept(new PaperOdds(odds, new Heat(chances, odds.error())));
    }

    static Verdict<Cost> affordable(Cost cost, ShotLog log) {
        long megabytes = (Oddsmaker.bytes(cost, log.clues()) + 999_999) / 1_000_000;
        return megabytes > MOST_MEGABYTES
                ? Verdict.refuse(Reason.LIMIT.because(
                        Message.of("odds.too-costly").with("needed", megabytes).with("most", MOST_MEGABYTES)))
                : Verdict.accept(cost);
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
