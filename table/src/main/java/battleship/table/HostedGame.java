package battleship.table;

import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Exit;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game with what its host adds: the moves so far, and the waits that clocks and claims measure. It never changes.
 *
 * @param opening the setup before anyone joined
 * @param limits how long people may take
 * @param game the game now
 * @param moves the moves that led to it
 * @param movedAt when the last of them was made
 * @param since when the wait for the present turn, or for the fleets, began
 * @param arrivals when each seat was first there, once every seat was taken
 */
public record HostedGame(
        Setup opening,
        TimeLimits limits,
        Game game,
        List<Move> moves,
        long movedAt,
        long since,
        Map<Seat, Long> arrivals) {

    public static HostedGame start(Setup setup, TimeLimits limits, long time) {
        return new HostedGame(setup, limits, Game.start(setup), List.of(), time, time, Map.of());
    }

    /** A game with no time limits, after moves that were accepted before. */
    public static HostedGame untimed(Setup setup, List<Move> moves) {
        HostedGame game = start(setup, TimeLimits.NONE, 0);
        for (Move move : moves) {
            game = game.after(move, 0).orElseThrow();
        }
        return game;
    }

    /** The same, where the game that the moves lead to is known. */
    public static HostedGame untimed(Setup setup, List<Move> moves, Game game) {
        return new HostedGame(setup, TimeLimits.NONE, game, moves, 0, 0, Map.of());
    }

    public int version() {
        return moves.size();
    }

    public Setup setup() {
        return game.setup();
    }

    public Phase phase() {
        return game.phase();
    }

    /** The game before its first move, and after each. */
    public List<Game> everyStage() {
        List<Game> games = new ArrayList<>(List.of(Game.start(opening)));
        moves.forEach(move -> games.add(games.get(games.size() - 1).play(move).orElseThrow()));
        return games;
    }

    /** The game after all that a journal holds. */
    public HostedGame replaying(Journal journal) {
        HostedGame replayed = this;
        for (Journal.Entry entry : journal.entriesAfter(version())) {
            replayed = replayed.after(entry.move(), entry.time()).orElseThrow();
        }
        return replayed.withArrivalsIn(journal);
    }

    /** The seat of an agent that the game is waiting for. */
    public Optional<Seat> agentDue() {
        return due().stream().filter(seat -> !isPerson(seat)).findFirst();
    }

    /** The people whom the game is waiting for, once every seat is taken. */
    public List<Seat> awaited() {
        return phase() == Phase.WAITING
                ? List.of()
                : due().stream().filter(this::isPerson).toList();
    }

    /** The people whom the clock is waiting for. Someone who is off sending the link must not lose by it. */
    public List<Seat> absent() {
        if (!limits.hasClock() || phase() == Phase.WAITING || phase() == Phase.OVER) {
            return List.of();
        }
        return game.publicView().playing().stream()
                .filter(seat -> isPerson(seat) && !arrivals.containsKey(seat))
                .toList();
    }

    /** What the clock allows for the present wait, if it is a person's. */
    public Optional<Duration> allowance() {
        if (!limits.hasClock() || awaited().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(phase() == Phase.PLACING ? limits.placing() : limits.turn());
    }

    /** When the clock runs out, if it is running. */
    public Optional<Long> deadline(Time time) {
        return allowance()
                .filter(wait -> absent().isEmpty())
                .map(wait -> time.after(arrivals.values().stream().reduce(since, Math::max), wait));
    }

    /** How much longer a claimant must wait for someone's move, or zero. */
    public Verdict<Duration> claimWait(Seat claimant, Time time) {
        List<Seat> awaited = awaited();
        if (awaited.isEmpty()
                || awaited.contains(claimant)
                || !game.publicView().playing().contains(claimant)) {
            return Verdict.refuse(Reason.NOT_NOW.because(Message.of("claim.not-waiting")));
        }
        if (deadline(time).isPresent()) {
            return Verdict.refuse(Reason.NOT_NOW.because(Message.of("claim.has-clock")));
        }
        return Verdict.accept(Duration.ofMillis(Math.max(0, time.after(since, limits.patience()) - time.now())));
    }

    /** The move that puts out someone who has kept a claimant waiting too long. */
    public Verdict<Move> claim(Seat claimant, Time time) {
        return claimWait(claimant, time).then(this::claimAfter);
    }

    private Verdict<Move> claimAfter(Duration left) {
        if (left.toMillis() > 0) {
            Duration whole = left.minusMillis(1);
            return Verdict.refuse(Reason.NOT_NOW.because(
                    whole.toMinutes() < 120
                            ? Message.of("claim.in-minutes").with("count", whole.toMinutes() + 1)
                            : Message.of("claim.in-hours").with("count", whole.toHours() + 1)));
        }
        return Verdict.accept(new Move.Resign(awaited().get(0), Exit.ABANDONED));
    }

    /** The move that puts out someone whose clock has run out. */
    Optional<Move> timeOut(Time time) {
        return deadline(time)
                .filter(deadline -> deadline <= time.now())
                .map(passed -> new Move.Resign(awaited().get(0), Exit.TIMED_OUT));
    }

    Verdict<HostedGame> after(Move move, long time) {
        return game.play(move).map(next -> {
            List<Move> all = new ArrayList<>(moves.size() + 1);
            all.addAll(moves);
            all.add(move);
            boolean newWait = next.phase() != phase() || !next.turn().equals(game.turn()) || move.isTurn();
            HostedGame moved = new HostedGame(opening, limits, next, all, time, newWait ? time : since, arrivals);
            boolean isTheirOwn = !limits.seatedByHost() || phase() != Phase.WAITING;
            return limits.hasClock() && next.phase() != Phase.WAITING && isPerson(move.seat()) && isTheirOwn
                    ? moved.arrived(move.seat(), time)
                    : moved;
        });
    }

    HostedGame arrived(Seat seat, long time) {
        if (arrivals.getOrDefault(seat, Long.MAX_VALUE) <= time) {
            return this;
        }
        Map<Seat, Long> more = new HashMap<>(arrivals);
        more.put(seat, time);
        return new HostedGame(opening, limits, game, moves, movedAt, since, more);
    }

    HostedGame withArrivalsIn(Journal journal) {
        HostedGame known = this;
        if (limits.hasClock() && phase() != Phase.OVER) {
            for (Map.Entry<Seat, Long> arrival : journal.arrivals().entrySet()) {
                known = known.arrived(arrival.getKey(), arrival.getValue());
            }
        }
        return known;
    }

    boolean isPerson(Seat seat) {
        return seat != Seat.NOBODY && setup().player(seat).isHuman();
    }

    private List<Seat> due() {
        return game.turn().map(List::of).orElseGet(() -> game.publicView().toMove());
    }
}
