package battleship.server.games;

import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.server.store.Bus;
import battleship.server.store.Standing;
import battleship.server.store.Store;
import battleship.server.store.StoredGame;
import battleship.server.store.StoredMove;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;

/** The games in memory, kept in step with the store. One that nobody watches or asks for leaves memory. */
public final class Rooms {
    private static final Duration IDLE = Duration.ofMinutes(10);

    /** A move weighs 1, which is about 300 bytes. */
    private static final long WEIGHT_PER_MEGABYTE_OF_HEAP = 600;

    private static final int WEIGHT_OF_A_SETUP = 20;

    /** There is one room for a game for as long as anything holds it: a watcher, a request, or the cache below. */
    private final Cache<String, Room> held = Caffeine.newBuilder().weakValues().build();

    private final Cache<String, Room> recent = Caffeine.newBuilder()
            .expireAfterAccess(IDLE)
            .scheduler(Scheduler.systemScheduler())
            .maximumWeight(Runtime.getRuntime().maxMemory() / (1 << 20) * WEIGHT_PER_MEGABYTE_OF_HEAP)
            .<String, Room>weigher((id, room) -> WEIGHT_OF_A_SETUP
                    + room.match().version()
                    + room.match().setup().rules().fleetCells() / 4)
            .build();

    private final Store store;
    private final Presence presence;
    private final Bus bus;
    private final LongAdder moves = new LongAdder();

    public Rooms(Store store, Bus bus, Presence presence) {
        this.store = store;
        this.bus = bus;
        this.presence = presence;
    }

    /** A game's room, with every move that any server has acknowledged. */
    public Room get(String id) {
        return find(id).orElseThrow(Problem::noSuchGame);
    }

    public void watch(Room room, Room.Watcher watcher, Optional<Seat> seat) {
        synchronized (room) {
            room.watch(watcher, seat);
            presence.announce(room);
        }
    }

    public void leave(Room room, Room.Watcher watcher) {
        synchronized (room) {
            room.leave(watcher);
            presence.announce(room);
        }
    }

    public long inMemory() {
        return held.estimatedSize();
    }

    public long movesStored() {
        return moves.sum();
    }

    Optional<Room> find(String id) {
        Room room = held.getIfPresent(id);
        if (room == null) {
            Optional<StoredGame> stored = Secrets.isId(id) ? store.game(id) : Optional.empty();
            if (stored.isEmpty()) {
                return Optional.empty();
            }
            room = open(Match.load(stored.get(), store.movesAfter(id, 0)));
            // A move may have been stored, by a room that has since left memory, while this one was loading.
            room.stale = true;
        }
        if (room.stale || store.isShared()) {
            catchUp(room);
        }
        keep(room, recent.getIfPresent(id) == null);
        return Optional.of(room);
    }

    Optional<Room> ifInMemory(String id) {
        return Optional.ofNullable(held.getIfPresent(id));
    }

    List<Room> watched() {
        return held.asMap().values().stream().filter(Room::isWatched).toList();
    }

    Room open(Match match) {
        Room room = held.get(match.id(), id -> new Room(match));
        presence.tell(room);
        keep(room, true);
        return room;
    }

    void forget(String id) {
        held.invalidate(id);
        recent.invalidate(id);
    }

    /**
     * Stores the move that the game calls for, if it calls for one. When another server gets there first, the game is
     * caught up and asked again.
     */
    Scene append(Room room, Function<Match, Optional<Match.Entry>> decision) {
        Locks.take(room.writing);
        try {
            while (true) {
                if (room.stale) {
                    catchUp(room);
                }
                Match now = room.match();
                Optional<Match.Entry> entry = decision.apply(now);
                if (entry.isEmpty()) {
                    return room.scene();
                }
                long time = System.currentTimeMillis();
                Match next = now.after(entry.get(), time);
                Standing standing = next.standing();
                if (stored(
                        room,
                        next.lastMove(entry.get(), time),
                        standing.equals(now.standing()) ? Optional.empty() : Optional.of(standing))) {
                    moves.increment();
                    bus.say(Cluster.MOVED + " " + now.id() + " " + next.version());
                    Scene scene = room.advance(next);
                    keep(room, next.version() % 16 == 0);
                    return scene;
                }
            }
        } finally {
            room.writing.unlock();
        }
    }

    void catchUp(Room room) {
        Locks.take(room.writing);
        try {
            String id = room.match().id();
            List<StoredMove> missed = store.movesAfter(id, room.match().version());
            // Each is shown, so that a watcher sees the same changes on any server.
            missed.forEach(move -> room.advance(room.match().after(List.of(move))));
            if (room.match().game().phase() == Phase.OVER
                    && !room.hasRematch()
                    && store.game(Secrets.rematchOf(id)).isPresent()) {
                room.announceRematch();
            }
            room.stale = false;
        } finally {
            room.writing.unlock();
        }
    }

    private boolean stored(Room room, StoredMove move, Optional<Standing> standing) {
        boolean won = false;
        try {
            won = store.append(room.match().id(), move, standing);
        } finally {
            room.stale = !won;
        }
        if (!won && store.game(room.match().id()).isEmpty()) {
            forget(room.match().id());
            throw Problem.noSuchGame();
        }
        return won;
    }

    /** Putting a room again weighs it again. */
    private void keep(Room room, boolean weigh) {
        if (weigh) {
            recent.put(room.match().id(), room);
        }
    }
}
