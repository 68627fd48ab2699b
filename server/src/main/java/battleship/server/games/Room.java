package battleship.server.games;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Phase;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.database.Locks;
import battleship.server.database.Unavailable;
import battleship.table.Agent;
import battleship.table.HostedGame;
import battleship.table.Listener;
import battleship.table.Table;
import battleship.table.Time;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;

/** A game in this server's memory: its table, which one thread uses at a time, and its audience. */
public final class Room {
    final AtomicBoolean thinking = new AtomicBoolean();

    /** Whether the database may hold something that the table lacks. */
    volatile boolean stale;

    private final ReentrantLock lock = new ReentrantLock();
    private final StoredGame stored;
    private final DatabaseJournal journal;
    private final GameTokens tokens;
    private final Time time;
    private final Database database;
    private final Surroundings server;
    private Table table;
    private final Audience audience;
    private volatile HostedGame game;

    /** What a room needs from the server around it. */
    interface Surroundings {
        Agent computers(Room room);

        /** After each move, whichever server made it. */
        void moved(Room room, HostedGame before, HostedGame after);

        void arrived(Room room);

        void ended(Room room);
    }

    Room(
            StoredGame stored,
            HostedGame loaded,
            DatabaseJournal journal,
            Database database,
            Time time,
            Surroundings server) {
        this.stored = stored;
        this.journal = journal;
        tokens = new GameTokens(database, stored.id());
        this.database = database;
        this.time = time;
        this.server = server;
        game = loaded;
        audience = new Audience(
                new Snapshot.Source(stored, journal, time, new ViewCache(loaded.setup())),
                loaded,
                SeatSql.in(database, stored.id()));
        table = tableFor(loaded);
    }

    public StoredGame stored() {
        return stored;
    }

    public String id() {
        return stored.id();
    }

    public HostedGame game() {
        return game;
    }

    public Audience audience() {
        return audience;
    }

    public GameTokens tokens() {
        return tokens;
    }

    /** The id of the player in a seat. */
    public Optional<String> playerIn(Seat seat) {
        return SeatSql.in(database, id()).stream()
                .filter(taken -> taken.seat() == seat)
                .map(StoredSeat::player)
                .findFirst();
    }

    /** Throws the refusal of a request that the game does not allow. */
    public Snapshot play(Table.Request request) {
        return atTheTable(() -> {
                    int before = game.version();
                    return table.play(request)
                            .map(after -> after.version() == before ? audience.snapshot() : audience.lastShown());
                })
                .orElseThrow();
    }

    public Snapshot claim(Seat claimant) {
        return play(now -> now.claim(claimant, time).map(Optional::of));
    }

    public Duration claimWait(Seat claimant) {
        return game.claimWait(claimant, time).orElseThrow();
    }

    /** For an entrant who is about to lose this game by leaving its tournament, so that views can say why. */
    public void noteWithdrawal(Seat seat, String how) {
        database.apply(id(), SeatSql.noteWithdrawal(id(), seat, how));
        readSeats();
    }

    /** If that cannot be stored, the clock goes on waiting. */
    public void arrive(Seat seat) {
        if (game.absent().contains(seat)) {
            try {
                run(() -> table.arrive(seat));
            } catch (Unavailable down) {
                // Their next request tries again.
            }
        }
    }

    public Verdict<HostedGame> join(Function<Seat, Change> joining, Table.Request request) {
        return atTheTable(() -> journal.seating(joining, () -> table.play(request)));
    }

    /** Does whatever is due and is no person's move. */
    void advance() {
        run(table::advance);
    }

    public void catchUp() {
        stale = true;
        run(() -> {});
    }

    /** Whether it is over, and has not been seen to be counted. */
    public boolean awaitsItsResult() {
        return game.phase() == Phase.OVER
                && audience.seats().stream().anyMatch(seat -> seat.outcome().isEmpty());
    }

    /** Takes in whose the seats are, and what the result has done to their ratings. */
    void readSeats() {
        run(() -> audience.show(game, SeatSql.in(database, id())));
    }

    /** After an edit, which changes the past. */
    void readAgain() {
        run(() -> {
            HostedGame edited = HostedGame.start(game.opening(), game.limits(), stored.createdAt())
                    .replaying(journal);
            List<StoredSeat> seats = SeatSql.in(database, id());
            table = tableFor(edited);
            game = edited;
            audience.show(edited, seats);
        });
    }

    void run(Runnable job) {
        atTheTable(() -> {
            job.run();
            return true;
        });
    }

    private <T> T atTheTable(Supplier<T> job) {
        Locks.take(lock);
        boolean finished = false;
        try {
            if (stale) {
                stale = false;
                table.catchUp();
            }
            T result = job.get();
            finished = true;
            return result;
        } finally {
            if (!finished) {
                stale = true;
            }
            lock.unlock();
        }
    }

    private Table tableFor(HostedGame loaded) {
        return new Table(loaded, seat -> server.computers(this), journal, time, new Listener() {
            @Override
            public void moved(HostedGame before, HostedGame after) {
                game = after;
                if (before.phase() == Phase.WAITING) {
                    showWithSeats(after);
                } else {
                    audience.show(after);
                }
                server.moved(Room.this, before, after);
            }

            @Override
            public void arrived(HostedGame after) {
                game = after;
                audience.show(after);
                server.arrived(Room.this);
            }

            @Override
            public void ended(HostedGame end) {
                server.ended(Room.this);
            }
        });
    }

    /** The move is stored, so it is shown even if the seats cannot be read. */
    private void showWithSeats(HostedGame next) {
        try {
            audience.show(next, SeatSql.in(database, id()));
        } catch (Unavailable down) {
            audience.show(next);
        }
    }
}
