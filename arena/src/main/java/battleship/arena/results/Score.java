package battleship.arena.results;

import battleship.bots.Forfeit;
import battleship.rules.Limit;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One bot's totals. They take the same memory after any number of games, and add up in any order. */
public final class Score implements Serializable {
    private static final int FORFEITS_KEPT = 10;
    private static final int WORST_KEPT = 3;

    private final Histogram shots = new Histogram(0, Limit.COLUMNS.most() * Limit.ROWS.most());
    private final Mean cost = new Mean();
    private final CellShares hiding = new CellShares();
    private final CellShares firing = new CellShares();
    private final Map<Forfeit.Cause, Long> forfeits = new EnumMap<>(Forfeit.Cause.class);
    private final NavigableMap<Long, Forfeit.Account> firstForfeits = new TreeMap<>();
    private final Mistakes mistakes = new Mistakes();
    private final List<NotableGame> worst = new ArrayList<>();
    private @Nullable NotableGame best;
    private @Nullable String name;
    private boolean hasPlayed;
    private long wins;
    private long moves;
    private long nanos;
    private long slowest;

    void add(long game, BotResult result) {
        // A bot that failed to start has only its command line for a name.
        call(result.name(), result.fault().isEmpty() || !result.fired().isEmpty());
        cost.add(result.cost());
        wins += result.end() == BotResult.End.LOST ? 0 : 1;
        result.fault().ifPresent(fault -> {
            forfeits.merge(fault.cause(), 1L, Long::sum);
            note(game, fault);
        });
        if (result.end() == BotResult.End.SANK_THE_FLEET) {
            shots.add(result.fired().size());
        }
        if (result.fault().isEmpty() && result.end() != BotResult.End.WALKOVER) {
            NotableGame played = new NotableGame(game, result);
            considerAsBest(played);
            considerAsWorst(played);
        }
        moves += result.fired().size();
        nanos += result.time().shooting();
        slowest = Math.max(slowest, result.time().slowest());
        hiding.add(result.hidden());
        firing.add(result.fired());
    }

    void add(Score more) {
        more.name().ifPresent(other -> call(other, more.hasPlayed));
        cost.add(more.cost);
        wins += more.wins;
        more.forfeits.forEach((cause, count) -> forfeits.merge(cause, count, Long::sum));
        more.firstForfeits.forEach(this::note);
        shots.add(more.shots);
        more.best().ifPresent(this::considerAsBest);
        more.worst.forEach(this::considerAsWorst);
        mistakes.add(more.mistakes);
        moves += more.moves;
        nanos += more.nanos;
        slowest = Math.max(slowest, more.slowest);
        hiding.add(more.hiding);
        firing.add(more.firing);
    }

    Optional<String> name() {
        return Optional.ofNullable(name);
    }

    /** See {@link BotResult#cost}. */
    Mean cost() {
        return cost;
    }

    public long games() {
        return cost.size();
    }

    public long wins() {
        return wins;
    }

    public Interval winRate() {
        return Interval.ofShare(wins, games());
    }

    /** In games at a table. */
    public Interval meanPlace() {
        Interval twice = cost.interval();
        return Interval.around(twice.value() / 2, twice.margin() / 2);
    }

    public long forfeits() {
        return forfeits.values().stream().mapToLong(count -> count).sum();
    }

    public Map<Forfeit.Cause, Long> forfeitsByCause() {
        return Collections.unmodifiableMap(forfeits);
    }

    /** Its first few, by their games' numbers. */
    public Map<Long, Forfeit.Account> firstForfeits() {
        return Collections.unmodifiableMap(firstForfeits);
    }

    /** Of the games in which it sank the fleet. */
    public Histogram shots() {
        return shots;
    }

    public double microsPerMove() {
        return nanos / 1e3 / moves;
    }

    /** Of its answers in time. A level is not timed, and has none. */
    public double slowestMicros() {
        return slowest == 0 ? Double.NaN : slowest / 1e3;
    }

    public Mistakes mistakes() {
        return mistakes;
    }

    public long moves() {
        return moves;
    }

    public CellShares hiding() {
        return hiding;
    }

    public CellShares firing() {
        return firing;
    }

    public Optional<NotableGame> best() {
        return Optional.ofNullable(best);
    }

    /** A few, the worst first. */
    public List<NotableGame> worst() {
        return Collections.unmodifiableList(worst);
    }

    private void call(String called, boolean inPlay) {
        name = inPlay || !hasPlayed ? called : name;
        hasPlayed |= inPlay;
    }

    private void note(long game, Forfeit.Account account) {
        firstForfeits.put(game, account);
        if (firstForfeits.size() > FORFEITS_KEPT) {
            firstForfeits.pollLastEntry();
        }
    }

    private void considerAsBest(NotableGame game) {
        best = best == null || game.isBetterThan(best) ? game : best;
    }

    private void considerAsWorst(NotableGame game) {
        int at = worst.size();
        while (at > 0 && worst.get(at - 1).isBetterThan(game)) {
            at--;
        }
        worst.add(at, game);
        if (worst.size() > WORST_KEPT) {
            worst.remove(WORST_KEPT);
        }
    }
}
