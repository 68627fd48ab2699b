package battleship.api;

import battleship.formats.shots.ShotLogFile;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.notation.ShotLog;
import battleship.rules.words.Message;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.review.PaperOdds;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Where one fleet's ships can be. A layout is one way to place the whole fleet; twin ships are interchangeable. */
public final class Odds {
    private final Board board;
    private final PaperOdds counted;
    private final List<String> skipped;

    private Odds(ShotLog log, PaperOdds counted) {
        board = log.rules().board();
        skipped = log.skipped().stream().map(Message::english).toList();
        this.counted = counted;
    }

    /** From the lines of a shot log, such as {@code E5 miss} and {@code F7 sunk Destroyer}. */
    public static Verdict<Odds> of(Rules rules, List<String> shots) {
        return rules.checked()
                .then(playable -> ShotLogFile.read(shots, playable))
                .then(Odds::count);
    }

    /** From the answers that an owner's fleet has given in a game. */
    public static Verdict<Odds> of(View view, Seat owner) {
        if (!view.told.setup().owners().contains(owner)) {
            throw new IllegalArgumentException(owner + " has no fleet in this game.");
        }
        return count(new ShotLog(view.rules(), view.told.cluesAbout(owner)));
    }

    /** Otherwise counting would take too long, and the numbers are estimates. */
    public boolean isExact() {
        return counted.odds().exact();
    }

    /** How many layouts agree with every answer. */
    public BigInteger layouts() {
        return counted.odds().layouts();
    }

    /** How many of them have a ship on a cell. */
    public BigInteger layouts(Cell cell) {
        return board.cells().contains(cell)
                ? counted.odds().cells().get(cell.row() * board.columns() + cell.column())
                : BigInteger.ZERO;
    }

    /** The chance of a ship on a cell, from 0 to 1, if every layout is as likely. */
    public double chance(Cell cell) {
        return layouts(cell).doubleValue() / layouts().doubleValue();
    }

    /** The likeliest cell that has not been fired on, unless the fleet is sunk. */
    public Optional<Cell> best() {
        return counted.best();
    }

    /** A sentence for each title, comment or note that the shot log had among its shots. */
    public List<String> skipped() {
        return skipped;
    }

    private static Verdict<Odds> count(ShotLog log) {
        return PaperOdds.of(log, Oddsmaker.Patience.USUAL).map(counted -> new Odds(log, counted));
    }
}
