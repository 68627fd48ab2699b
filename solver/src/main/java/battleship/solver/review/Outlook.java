package battleship.solver.review;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.RefusedException;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.notation.ShotLog;
import battleship.rules.words.Message;
import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.odds.Annealer;
import battleship.solver.odds.Draws;
import battleship.solver.odds.Evidence;
import battleship.solver.odds.Odds;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.odds.TimedOdds;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The odds of a shot log, and what they say of the shots to come. Where the odds are exact, each question is one more
 * count, of the log with a supposed answer. Elsewhere one estimate of each placement's chance answers them all.
 */
public final class Outlook {
    /** The placements that such an estimate weighs, in about a third of a second. */
    private static final int USUAL_WORK = 100_000_000;

    private static final int LEAST_WORK = 1_000_000;
    private static final int WORK_IN_A_MILLISECOND = 100_000;

    private final ShotLog log;
    private final Optional<Duration> limit;
    private final PaperOdds paper;
    private final Map<Clue, Verdict<Odds>> supposed = new ConcurrentHashMap<>();
    private volatile double @Nullable [] bySlot;

    private Outlook(ShotLog log, Optional<Duration> limit, PaperOdds paper) {
        this.log = log;
        this.limit = limit;
        this.paper = paper;
    }

    /** The limit is for each count or estimate. */
    public static Verdict<Outlook> of(ShotLog log, Optional<Duration> limit) {
        return count(log, limit).then(odds -> of(log, limit, odds));
    }

    public ShotLog log() {
        return log;
    }

    public PaperOdds paper() {
        return paper;
    }

    /** The cell is on the board, and any ship is named as the rules name it. */
    public Verdict<Outlook> after(Cell cell, Answer answer) {
        Clue clue = new Clue(cell, answer);
        return log.then(clue).then(longer -> countAfter(clue).then(odds -> of(longer, limit, odds)));
    }

    /** Of an untried cell: each answer that a shot there can get, the likeliest first. */
    public Map<Answer, Double> answers(Cell cell) {
        Map<Answer, Double> chances = chance(cell) == 0
                ? new LinkedHashMap<>()
                : counted(cell).orElseGet(() -> estimated(cell, ship -> answer(ship, cell)));
        chances.put(Answer.MISS, chances.isEmpty() ? 1 : 1 - chance(cell));
        Map<Answer, Double> likeliestFirst = new LinkedHashMap<>();
        chances.entrySet().stream()
                .filter(answer -> answer.getValue() > 0)
                .sorted(Map.Entry.<Answer, Double>comparingByValue().reversed())
                .forEach(answer -> likeliestFirst.put(answer.getKey(), answer.getValue()));
        return Collections.unmodifiableMap(likeliestFirst);
    }

    /** That a ship of this name covers the cell. */
    public double chance(String ship, Cell cell) {
        if (chance(cell) == 0) {
            return 0;
        }
        Optional<Double> counted = Optional.of(0.0).filter(none -> paper.odds().exact());
        for (List<Clue> clues : naming(ship, cell)) {
            counted = counted.flatMap(sum ->
                    share(count(new ShotLog(log.rules(), clues), limit)).map(share -> sum + share));
        }
        return counted.orElseGet(() -> estimated(cell, Ship::name).getOrDefault(ship, 0.0));
    }

    public Verdict<List<Fleet>> sample(int count, RandomGenerator random) {
        return evidence().then(evidence -> {
            List<int[]> layouts = new Draws(evidence).layouts(count, random);
            return layouts.size() < count
                    ? Verdict.refuse(noLayoutFound())
                    : Verdict.accept(
                            layouts.stream().map(evidence.slots.geometry::fleet).toList());
        });
    }

    private static Verdict<Outlook> of(ShotLog log, Optional<Duration> limit, Odds odds) {
        return PaperOdds.of(log, odds).map(paper -> new Outlook(log, limit, paper));
    }

    private static Verdict<Odds> count(ShotLog log, Optional<Duration> limit) {
        return PaperOdds.counts(
                log,
                geometry -> limit.map(time -> TimedOdds.within(time, geometry, log.clues()))
                        .orElseGet(() -> Oddsmaker.odds(geometry, log.clues(), Oddsmaker.Patience.USUAL)));
    }

    /** The layouts that give one answer are those that give no other, which saves a count once the others are known. */
    private Verdict<Odds> countAfter(Clue clue) {
        Verdict<Odds> known = supposed.get(clue);
        if (known == null) {
            known = rest(clue)
                    .map(Verdict::accept)
                    .orElseGet(() -> log.then(clue).then(longer -> count(longer, limit)));
            supposed.put(clue, known);
        }
        return known;
    }

    private Optional<Odds> rest(Clue clue) {
        if (!paper.odds().exact()
                || supposed.keySet().stream().noneMatch(other -> other.cells().equals(clue.cells()))) {
            return Optional.empty();
        }
        Set<Answer> others = new HashSet<>(hitsThatMayFit(clue.cell()));
        others.add(Answer.MISS);
        Optional<Odds> rest = Optional.of(paper.odds()).filter(all -> others.remove(clue.answer()));
        for (Answer other : others) {
            Optional<Odds> part = Optional.ofNullable(supposed.get(new Clue(clue.cell(), other)))
                    .flatMap(Verdict::value)
                    .filter(Odds::exact);
            rest = rest.flatMap(all -> part.map(all::less));
        }
        return rest;
    }

    /** All but the first are counted, and it has the rest. */
    private Optional<Map<Answer, Double>> counted(Cell cell) {
        if (!paper.odds().exact()) {
            return Optional.empty();
        }
        List<Answer> hits = hitsThatMayFit(cell);
        Map<Answer, Double> chances = new LinkedHashMap<>();
        BigInteger rest = paper.odds().cells().get(index(cell));
        for (Answer answer : hits.subList(1, hits.size())) {
            Optional<Odds> odds = countAfter(new Clue(cell, answer)).value().filter(Odds::exact);
            if (odds.isEmpty()) {
                return Optional.empty();
            }
            chances.put(answer, share(odds.get().layouts()));
            rest = rest.subtract(odds.get().layouts());
        }
        chances.put(hits.get(0), share(rest));
        return Optional.of(chances);
    }

    /** Those that some placement would give, taken alone. Sinkings come last. */
    private List<Answer> hitsThatMayFit(Cell cell) {
        Evidence evidence = evidence().orElseThrow();
        Geometry geometry = evidence.slots.geometry;
        // A ship's answer depends only on its type and on whether this is its last cell.
        Map<List<Object>, Integer> kinds = new LinkedHashMap<>();
        for (int placement : geometry.over[index(cell)]) {
            int slot = evidence.slots.slot(placement);
            if (Slots.holds(evidence.possible, slot)) {
                kinds.putIfAbsent(List.of(geometry.typeOf[placement], evidence.intact(slot) == 1), placement);
            }
        }
        return kinds.values().stream()
                .map(placement -> answer(ship(geometry, placement), cell))
                .distinct()
                .sorted(Comparator.comparing(Answer::result))
                .toList();
    }

    /** Shares out the cell's chance by some fact about the ship that covers it. */
    private <T> Map<T, Double> estimated(Cell cell, Function<Ship, T> fact) {
        Evidence evidence = evidence().orElseThrow();
        double[] chances = bySlot == null ? estimate(evidence) : bySlot;
        bySlot = chances;
        Geometry geometry = evidence.slots.geometry;
        int[] possible = Arrays.stream(geometry.over[index(cell)])
                .filter(placement -> chances[evidence.slots.slot(placement)] > 0)
                .toArray();
        double all = Arrays.stream(possible)
                .mapToDouble(placement -> chances[evidence.slots.slot(placement)])
                .sum();
        Map<T, Double> shares = new LinkedHashMap<>();
        for (int placement : possible) {
            shares.merge(
                    fact.apply(ship(geometry, placement)),
                    chance(cell) * chances[evidence.slots.slot(placement)] / all,
                    Double::sum);
        }
        return shares;
    }

    private double[] estimate(Evidence evidence) {
        long allowed = limit.map(time -> Math.min(TimeUnit.MILLISECONDS.convert(time), 1000) * WORK_IN_A_MILLISECOND)
                .orElse((long) USUAL_WORK);
        Annealer annealer = Annealer.uniform(evidence);
        return annealer.chances((int) Math.max(LEAST_WORK, allowed))
                .or(() -> annealer.chances(10 * USUAL_WORK))
                .orElseThrow(() -> new RefusedException(noLayoutFound()));
    }

    /** The logs, none of which agrees with another, in which this ship is known to be on the cell. */
    private List<List<Clue>> naming(String ship, Cell cell) {
        for (int at = 0; at < log.clues().size(); at++) {
            Clue clue = log.clues().get(at);
            if (clue.cells().equals(List.of(cell))) {
                List<Clue> named = new ArrayList<>(log.clues());
                named.set(at, new Clue(cell, new Answer(clue.answer().result(), Optional.of(ship))));
                return clue.answer().ship().orElse(ship).equals(ship) ? List.of(named) : List.of();
            }
        }
        return Stream.of(Answer.hit(ship), Answer.sunk(ship))
                .map(answer -> Stream.concat(log.clues().stream(), Stream.of(new Clue(cell, answer)))
                        .toList())
                .toList();
    }

    /** Every name has a type of its own in it, however large the rules. */
    private Verdict<Evidence> evidence() {
        List<String> names =
                log.rules().shipTypes().stream().map(ShipType::name).toList();
        return PaperOdds.affordable(Geometry.cost(log.rules(), names), log)
                .map(cost -> Evidence.of(Geometry.of(cost), log.clues()));
    }

    private static Ship ship(Geometry geometry, int placement) {
        return geometry.ship(geometry.types.get(geometry.typeOf[placement]).name(), placement, Cell.TOP_LEFT);
    }

    private Answer answer(Ship ship, Cell cell) {
        Cells tried = Cells.of(
                log.clues().stream().flatMap(clue -> clue.cells().stream()).toList());
        return new Fleet(List.of(ship)).answer(cell, tried, log.rules().disclosure());
    }

    private Optional<Double> share(Verdict<Odds> some) {
        return some.value().filter(Odds::exact).map(odds -> share(odds.layouts()));
    }

    private double share(BigInteger layouts) {
        return layouts.doubleValue() / paper.odds().layouts().doubleValue();
    }

    private double chance(Cell cell) {
        return paper.odds().chance(index(cell));
    }

    private int index(Cell cell) {
        return cell.row() * log.rules().board().columns() + cell.column();
    }

    private static Refusal noLayoutFound() {
        return Reason.GAVE_UP.because(Message.of("odds.no-layout-found"));
    }
}
