package battleship.server.games;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.server.store.StoredGame;
import battleship.server.store.Unavailable;
import battleship.table.Agent;
import battleship.table.Events;
import battleship.table.HostedGame;
import battleship.table.Table;
import battleship.table.Time;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** A game in this server's memory: its table, which one thread uses at a time, and its audience. */
public final class Room {
    final AtomicBoolean thinking = new AtomicBoolean();

    /** Whether the store may hold something that the table lacks. */
    volatile boolean stale;

    private final ReentrantLock lock = new ReentrantLock();
    private final StoredGame stored;
    private final DatabaseJournal journal;
    private final Time time;
    private final Table table;
    private final Audience audience;
    private volatile HostedGame game;

    /** What a room needs from the server around it. */
    interface Surroundings {
        Agent computers(Room room);

        /** After each move, whichever server made it. */
        void moved(Room room, HostedGame before, HostedGame after);

        void arrived(Room room);
    }

    Room(StoredGame stored, HostedGame loaded, DatabaseJournal journal, Time time, Surroundings server) {
        this.stored = stored;
        this.journal = journal;
        this.time = time;
        game = loaded;
        audience = new Audience(
                new Snapshot.Source(
                        stored,
                        journal::salt,
                        time,
                        new ViewCache(loaded.setup().rules())),
                loaded);
        table = new Table(loaded, seat -> server.computers(this), journal, time, new Events() {
            @Override
            public void moved(HostedGame before, HostedGame after) {
                show(after);
                server.moved(Room.this, before, after);
            }

            @Override
            public void arrived(HostedGame after) {
                show(after);
                server.arrived(Room.this);
            }

            @Override
            public void ended(HostedGame end) {}
        });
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

    public Seat seatOf(String token) {
        return journal.seatOf(token).orElseThrow(Declined::wrongToken);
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

    Verdict<HostedGame> join(DatabaseJournal.Newcomer person, Table.Request request) {
        return atTheTable(() -> journal.seating(person, () -> table.play(request)));
    }

    /** Does whatever is due and is no person's move. */
    void advance() {
        run(table::advance);
    }

    void catchUp() {
        stale = true;
        run(() -> {});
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

    private void show(HostedGame next) {
        game = next;
        audience.show(next);
    }
}
