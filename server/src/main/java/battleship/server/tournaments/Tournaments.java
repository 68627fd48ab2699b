package battleship.server.tournaments;

import static java.util.function.Predicate.not;

import battleship.rules.words.Message;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.database.Locks;
import battleship.server.database.Secrets;
import battleship.server.http.Problem;
import battleship.server.players.SignedIn;
import battleship.server.tournaments.Tournament.Progress;
import battleship.server.tournaments.Tournament.State;
import battleship.table.Time;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/** What organisers and entrants do. Each request is safe to send again. */
public final class Tournaments {
    public static final int MOST_ROUNDS = 12;
    private static final int FEWEST_ENTRANTS = 3;
    private static final int MOST_ENTRANTS = 256;

    /** Those who have left count too, since their rows are kept. */
    private static final int MOST_EVER = 2 * MOST_ENTRANTS;

    private final Database database;
    private final Time time;
    private final Cache<String, Standings> known = Caffeine.newBuilder()
            .maximumSize(200)
            .expireAfterAccess(Duration.ofMinutes(10))
            .build();

    /** Without these, a class that entered at once would race for the same revision, again and again. */
    private final LoadingCache<String, ReentrantLock> turns =
            Caffeine.newBuilder().weakValues().build(id -> new ReentrantLock(true));

    public Tournaments(Database database, Time time) {
        this.database = database;
        this.time = time;
    }

    /** With no rounds, the number of entrants decides. */
    public Standings create(SignedIn organiser, Tournament.Format format, int rounds, Optional<String> idempotencyKey) {
        String id = idempotencyKey
                .map(key -> Secrets.idFrom("tournament\n" + organiser.key() + "\n" + key))
                .orElseGet(Secrets::id);
        Progress open = Progress.of(State.OPEN, rounds, 0);
        database.apply(
                TournamentSql.create(new Tournament(id, organiser.id(), time.now(), format, 0, open, List.of())));
        Standings made = get(id);
        if (!made.tournament().format().equals(format)) {
            throw Problem.keyReused();
        }
        return made;
    }

    public Standings get(String id) {
        return find(id).orElseThrow(() -> new Problem(404, Message.of("problem.no-such-tournament")));
    }

    /** Until the last round has been paired. Someone who has withdrawn comes back with their points. */
    public Standings enter(String id, SignedIn player) {
        return change(id, now -> {
            Optional<Entrant> earlier = now.entrantOf(player.id());
            Progress progress = now.progress();
            if (earlier.filter(Entrant::isPlaying).isPresent()) {
                return Optional.empty();
            }
            if (earlier.filter(entrant -> entrant.state() == Entrant.State.REMOVED)
                    .isPresent()) {
                throw new Problem(403, Message.of("problem.entrant-removed"));
            }
            if (progress.state() != State.OPEN && progress.round() >= progress.rounds()) {
                throw new Problem(409, Message.of("problem.entries-closed"));
            }
            if (now.playing().size() >= MOST_ENTRANTS
                    || (earlier.isEmpty() && now.entrants().size() >= MOST_EVER)) {
                throw new Problem(409, Message.of("problem.tournament-full").with("count", MOST_ENTRANTS));
            }
            int number = earlier.map(Entrant::number).orElse(now.entrants().size() + 1);
            return Optional.of(TournamentSql.advance(now, progress).and(TournamentSql.enter(id, number, player.id())));
        });
    }

    /** A player takes themself out, or the organiser takes anyone out for good. */
    public Standings withdraw(String id, SignedIn asker, String player) {
        boolean isOwn = asker.id().equals(player);
        return change(id, now -> {
            if (!isOwn) {
                requireOrganiser(now, asker);
            }
            return now.entrantOf(player)
                    .filter(entrant -> now.progress().state() != State.OVER)
                    .filter(entrant -> isOwn ? entrant.isPlaying() : entrant.state() != Entrant.State.REMOVED)
                    .map(entrant -> TournamentSql.advance(now, now.progress())
                            .and(TournamentSql.setState(
                                    id, entrant, isOwn ? Entrant.State.WITHDRAWN : Entrant.State.REMOVED)));
        });
    }

    /** The {@link Director} then pairs the first round. */
    public Standings start(String id, SignedIn asker) {
        return change(id, now -> {
            requireOrganiser(now, asker);
            int entrants = now.playing().size();
            if (now.progress().state() != State.OPEN) {
                return Optional.empty();
            }
            if (entrants < FEWEST_ENTRANTS) {
                throw new Problem(409, Message.of("problem.too-few-entrants").with("count", FEWEST_ENTRANTS));
            }
            int rounds = now.progress().rounds() > 0 ? now.progress().rounds() : usualRounds(entrants);
            return Optional.of(TournamentSql.advance(now, Progress.of(State.RUNNING, rounds, 0)));
        });
    }

    /** The round that is being played becomes the last. */
    public Standings finish(String id, SignedIn asker) {
        return change(id, now -> {
            requireOrganiser(now, asker);
            Progress progress = now.progress();
            boolean isIdle = progress.round() == 0 || progress.pausedAt().isPresent();
            Progress next = Progress.of(isIdle ? State.OVER : progress.state(), progress.round(), progress.round());
            return Optional.of(next).filter(not(progress::equals)).map(last -> TournamentSql.advance(now, last));
        });
    }

    /** As the database has it now. */
    Optional<Standings> find(String id) {
        return Optional.of(id)
                .filter(Secrets::isId)
                .flatMap(valid -> TournamentSql.revision(database, valid))
                .flatMap(revision -> {
                    Standings last = known.getIfPresent(id);
                    if (last != null && last.revision() == revision) {
                        return Optional.of(last);
                    }
                    Optional<Standings> read = TournamentSql.find(database, id).map(Standings::new);
                    read.ifPresent(standings -> known.put(id, standings));
                    return read;
                });
    }

    /** Enough to leave one entrant unbeaten, and at least three. */
    private static int usualRounds(int entrants) {
        return Math.max(3, Integer.SIZE - Integer.numberOfLeadingZeros(entrants - 1));
    }

    private Standings change(String id, Function<Tournament, Optional<Change>> request) {
        ReentrantLock turn = turns.get(id);
        Locks.take(turn);
        try {
            while (true) {
                if (request.apply(get(id).tournament()).map(database::apply).orElse(true)) {
                    return get(id);
                }
            }
        } finally {
            turn.unlock();
        }
    }

    private static void requireOrganiser(Tournament tournament, SignedIn asker) {
        if (!tournament.organiser().equals(asker.id())) {
            throw new Problem(403, Message.of("problem.not-the-organiser"));
        }
    }
}
