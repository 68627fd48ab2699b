package battleship.rules.game;

import static java.util.function.Predicate.not;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Limit.Range;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Whether a turn is legal. It sees the scoreboard alone, so a refusal never depends on where ships lie. */
final class Aim {
    private final Scoreboard scoreboard;
    private final Setup setup;
    private final Move.Fire fire;

    Aim(Scoreboard scoreboard, Move.Fire fire) {
        this.scoreboard = scoreboard;
        this.setup = scoreboard.setup();
        this.fire = fire;
    }

    /** The area that the volley goes to, when it breaks no rule. */
    Verdict<TargetArea> area() {
        return Verdict.accept(fire.seat())
                .check(this::outOfTurn)
                .then(seat -> meant())
                .check(this::wrongSize)
                .check(area -> fire.use()
                        .map(use -> faults(use, area))
                        .orElseGet(() -> unfit(area).map(cell -> whyNot(cell, area))));
    }

    Verdict<TargetArea> meant() {
        return chosen(scoreboard.targetAreas(fire.seat()));
    }

    /** Legal, but no screen lets a person do it. */
    Stream<Refusal> wasted(TargetArea area) {
        return fire.use()
                .map(use -> reaching(area.open(), use, area).refusal().stream())
                .orElseGet(() -> fire.cells().stream()
                        .filter(not(area.open()::contains))
                        .map(cell -> Reason.PROVEN_WATER.because(whyWater(cell, area))));
    }

    private Message whyWater(Cell cell, TargetArea area) {
        return Layers.on(Message.of("aim.proven-water").with("cell", name(cell)))
                .cover(area.cleared(), Message.of("aim.scanned-water").with("cell", name(cell)))
                .at(cell);
    }

    private Stream<Refusal> faults(Use use, TargetArea area) {
        return scoreboard
                .ready(fire.seat(), use.weapon())
                .check(stock -> fire.cells().stream()
                        .filter(not(area.waters()::contains))
                        .map(this::offTheChart))
                .check(stock -> use.faults(setup))
                .then(stock -> reaching(area.untried(), use, area))
                .refusal()
                .stream();
    }

    private static Verdict<Cell> reaching(Cells worthwhile, Use use, TargetArea area) {
        return Verdict.found(
                use.covered(area.waters()).stream().filter(worthwhile::contains).findAny(),
                () -> Reason.REPEAT.because(Message.of("aim.nothing-in-reach")
                        .with("weapon", use.weapon().name())));
    }

    private Stream<Refusal> outOfTurn(Seat shooter) {
        Stream<Seat> playersAhead = scoreboard.order().stream().takeWhile(not(shooter::equals));
        return playersAhead.map(turn ->
                Reason.OUT_OF_TURN.because(Message.of("aim.out-of-turn").with("player", setup.shortName(turn))));
    }

    private Verdict<TargetArea> chosen(List<TargetArea> targetAreas) {
        Supplier<Refusal> noSuchTarget = () ->
                Reason.NO_SUCH_TARGET.because(Message.of("aim.no-such-target").with("players", names(targetAreas)));
        return fire.target()
                .map(target -> Verdict.found(
                        targetAreas.stream()
                                .filter(area -> area.owners().contains(target))
                                .findAny(),
                        noSuchTarget))
                .orElseGet(() -> Expect.one(
                        targetAreas,
                        noSuchTarget,
                        (one, another) -> Reason.NO_SUCH_TARGET.because(
                                Message.of("aim.which-target").with("players", names(targetAreas)))));
    }

    private Stream<Refusal> wrongSize(TargetArea area) {
        int due = area.volleySize();
        return Range.exactly(due)
                .outside(fire.cells().size())
                .map(called -> Reason.VOLLEY_SIZE.because(
                        Message.of("aim.volley-size").with("count", due).with("called", called)));
    }

    /** Why a cell cannot be fired on depends on where it lies. */
    private Refusal whyNot(Cell cell, TargetArea area) {
        return Layers.on(offTheChart(cell))
                .cover(setup.chart().cells(), inNobodysWaters(cell))
                .cover(area.waters(), alreadyFiredOn(cell))
                .cover(area.untried(), calledTwice(cell))
                .at(cell);
    }

    private Refusal offTheChart(Cell cell) {
        return setup.chart().missedBy(name(cell), setup.rules().cellNames());
    }

    private Refusal inNobodysWaters(Cell cell) {
        return Reason.OFF_BOARD.because(Message.of("aim.nobodys-waters").with("cell", name(cell)));
    }

    private Refusal alreadyFiredOn(Cell cell) {
        return Reason.REPEAT.because(Message.of("aim.repeat").with("cell", name(cell)));
    }

    private Refusal calledTwice(Cell cell) {
        return Reason.REPEAT.because(Message.of("aim.twice-in-volley").with("cell", name(cell)));
    }

    /** The cells that have been tried or lie outside the waters, and those that are called twice. */
    private Stream<Cell> unfit(TargetArea area) {
        List<Cell> fit = new ArrayList<>(fire.cells());
        fit.removeIf(not(area.untried()::contains));
        fit.removeIf(cell -> Collections.frequency(fire.cells(), cell) > 1);
        return fire.cells().stream().filter(not(fit::contains));
    }

    private String name(Cell cell) {
        return setup.rules().cellNames().name(cell);
    }

    private List<Message> names(List<TargetArea> targetAreas) {
        return targetAreas.stream()
                .flatMap(area -> area.fleets().stream())
                .map(fleet ->
                        fleet.owner().player().map(setup::displayName).orElseGet(() -> Message.of("aim.hidden-fleet")))
                .toList();
    }
}
