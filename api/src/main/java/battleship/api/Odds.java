package battleship.api;

import battleship.formats.shots.ShotLogFile;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.notation.ShotLog;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import battleship.solver.review.Outlook;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Where one fleet's ships can be. A layout is one way to place the whole fleet, in which twin ships are interchangeable, and
 * every layout that agrees with the answers is taken to be as likely. Odds never change, and threads may share them.
 */
public final class Odds {
    private final Outlook outlook;
    private final Rules rules;
    private final battleship.solver.odds.Odds counts;

    private Odds(Outlook outlook) {
        this.outlook = outlook;
        rules = outlook.log().rules();
        counts = outlook.paper().odds();
    }

    /** From the lines of a shot log, such as {@code E5 miss} and {@code F7 sunk Destroyer}. */
    public static Verdict<Odds> of(Rules rules, List<String> shots) {
        return rules.checked()
                .then(playable -> ShotLogFile.read(shots, playable))
                .then(log -> Outlook.of(log, Optional.empty()))
                .map(Odds::new);
    }

    /** From the answers that an owner's fleet has given in a game. A hard position can take a few seconds. */
    public static Verdict<Odds> of(View view, Seat owner) {
        return Outlook.of(log(view, owner), Optional.empty()).map(Odds::new);
    }

    /**
     * The best odds that can be had in about this time, on the caller's thread. They are estimates if a count would take over
     * half of it, and a first rough estimate is finished even if that takes longer. The limit also holds for each count or estimate that
     * {@link #after}, {@link #answers} and {@link #chance(String, Cell)} make.
     */
    public static Verdict<Odds> of(View view, Seat owner, Duration limit) {
        return Outlook.of(log(view, owner), Optional.of(limit)).map(Odds::new);
    }

    /** Otherwise counting would take too long, and the numbers are estimates. */
    public boolean isExact() {
        return counts.exact();
    }

    /** The largest standard error of any cell's {@link #chance(Cell)}. It is 0 if they are exact. */
    public double error() {
        return counts.error();
    }

    /** How many layouts agree with every answer. */
    public BigInteger layouts() {
        return counts.layouts();
    }

    /** How many of them have a ship on a cell. */
    public BigInteger layouts(Cell cell) {
        return isOnTheBoard(cell)
                ? counts.cells().get(cell.row() * rules.board().columns() + cell.column())
                : BigInteger.ZERO;
    }

    /** The chance of a ship on a cell, from 0 to 1. A cell that has been hit has 1. */
    public double chance(Cell cell) {
        return layouts(cell).doubleValue() / layouts().doubleValue();
    }

    /**
     * The chance that the ship of this name, or any twin of it, covers a cell. Where the odds are exact, each call takes a
     * count.
     *
     * @throws battleship.rules.RefusedException if the rules have no such ship
     */
    public double chance(String ship, Cell cell) {
        String name = Dock.empty(rules).typeNamed(ship).orElseThrow().name();
        return isOnTheBoard(cell) ? outlook.chance(name, cell) : 0;
    }

    /** The likeliest cell that has not been fired on, unless the fleet is sunk. */
    public Optional<Cell> best() {
        return outlook.paper().best();
    }

    /**
     * Each answer that a shot at a cell can get, with its chance. The likeliest comes first, and they add up to 1.
     *
     * @throws battleship.rules.RefusedException if the cell is off the board, or has been fired on
     */
    public Map<Answer, Double> answers(Cell cell) {
        onTheBoard(cell)
                .then(open -> outlook.log().then(new Clue(open, Answer.MISS)))
                .orElseThrow();
        return outlook.answers(cell);
    }

    /** The odds if a shot at a cell were to get this answer, or why it cannot. */
    public Verdict<Odds> after(Cell cell, Answer answer) {
        Verdict<Answer> spelt = answer.ship()
                .map(name -> Dock.empty(rules).typeNamed(name))
                .map(found -> found.map(type -> new Answer(answer.result(), Optional.of(type.name()))))
                .orElse(Verdict.accept(answer));
        return onTheBoard(cell)
                .then(open -> spelt)
                .then(said -> outlook.after(cell, said))
                .map(Odds::new);
    }

    /**
     * So many fleets that agree with every answer, each layout being as likely. Ask for all that you need at once. They are
     * independent, except in the hardest positions, where one fleet may resemble the next.
     */
    public Verdict<List<Fleet>> sample(int count, RandomGenerator random) {
        return outlook.sample(count, random);
    }

    /** A sentence for each title, comment or note that the shot log had among its shots. */
    public List<String> skipped() {
        return outlook.log().skipped().stream().map(Message::english).toList();
    }

    /** The board, with each cell's chance in per cent. A cell that has been fired on has a dot. */
    @Override
    public String toString() {
        Map<Cell, Double> untried = outlook.paper().heat().chances();
        return Boards.draw(rules, 4, cell -> untried.containsKey(cell) ? Math.round(100 * chance(cell)) : ".");
    }

    private static ShotLog log(View view, Seat owner) {
        if (!view.told.setup().owners().contains(owner)) {
            throw new IllegalArgumentException(owner + " has no fleet in this game.");
        }
        return new ShotLog(view.rules(), view.told.cluesAbout(owner));
    }

    private boolean isOnTheBoard(Cell cell) {
        return cell.column() >= 0
                && cell.column() < rules.board().columns()
                && cell.row() >= 0
                && cell.row() < rules.board().rows();
    }

    private Verdict<Cell> onTheBoard(Cell cell) {
        CellNames names = rules.cellNames();
        return isOnTheBoard(cell)
                ? Verdict.accept(cell)
                : Verdict.refuse(Dock.empty(rules).waters().missedBy(names.name(cell), names));
    }
}
