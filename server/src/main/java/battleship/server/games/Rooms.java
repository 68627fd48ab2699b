package battleship.server.games;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.SetupJson;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.server.database.Bus;
import battleship.server.database.Database;
import battleship.server.database.Secrets;
import battleship.server.database.Unavailable;
import battleship.server.http.Problem;
import battleship.server.work.Chores;
import battleship.server.work.FairShare;
import battleship.table.Agent;
import battleship.table.HostedGame;
import battleship.table.Time;
import battleship.table.TimeLimits;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;

/** The games in memory, kept in step with the database. One that nobody watches or asks for leaves memory. */
public final class Rooms {
    private static final Duration IDLE = Duration.ofMinutes(10);
    private static final Duration PATIENCE_WITH_STRANGERS = Duration.ofMinutes(5);
    private static final Duration TIME_TO_COME_TO_A_ROUND = Duration.ofMinutes(2);

    /** A move weighs 1, which is about 300 bytes. */
    private static final long WEIGHT_PER_MEGABYTE_OF_HEAP = 600;

    private static final int WEIGHT_OF_A_SETUP = 20;

    /** There is one room for a game for as long as anything holds it: a watcher, a request, or the cache below. */
    private final Cache<String, Room> held = Caffeine.newBuilder().weakValues().build();

    private final Cache<String, Room> inTournaments =
            Caffeine.newBuilder().weakValues().build();

    private final Cache<String, Room> recent = Caffeine.newBuilder()
            .expireAfterAccess(IDLE)
            .scheduler(com.github.benmanes.caffeine.cache.Scheduler.systemScheduler())
            .maximumWeight(Runtime.getRuntime().maxMemory() / (1 << 20) * WEIGHT_PER_MEGABYTE_OF_HEAP)
            .<String, Room>weigher((id, room) -> WEIGHT_OF_A_SETUP
                    + room.game().version()
                    + room.game().setup().rules().fleetCells() / 4)
            .build();

    /** Most games have the same few, and sharing one keeps it in the processor's cache. */
    private final LoadingCache<String, Setup> setups =
            Caffeine.newBuilder().maximumSize(50).build(text -> SetupJson.read(new Fields(Json.readObject(text))));

    private final Database database;
    private final Bus bus;
    private final Presence presence;
    private final Chores chores;
    private final Time time;
    private final Duration patience;
    private final ComputerTurns computers;
    private final ResultCounter results;
    private final LongAdder moves = new LongAdder();

    private final Room.Surroundings surroundings = new Room.Surroundings() {
        @Override
        public Agent computers(Room room) {
            return computers.agentIn(room);
        }

        @Override
        public void moved(Room room, HostedGame before, HostedGame after) {
            // Putting a room again weighs it again.
            if (after.version() % 16 == 0) {
                recent.put(room.id(), room);
            }
            if (before.phase() != after.phase()) {
                announceRematch(room);
                noticeArrivals(room);
            }
        }

        @Override
        public void arrived(Room room) {
            bus.say(BusWords.CHANGED + " " + room.id());
        }

        @Override
        public void ended(Room room) {
            try {
                countResult(room);
            } catch (Unavailable down) {
                // The game is still due, so it is counted later.
            }
        }
    };

    public Rooms(
            Database database,
            Bus bus,
            Presence presence,
            Chores chores,
            FairShare solver,
            Time time,
            Duration patience) {
        this.database = database;
        this.bus = bus;
        this.presence = presence;
        this.chores = chores;
        this.time = time;
        this.patience = patience;
        computers = new ComputerTurns(this::find, chores, solver);
        results = new ResultCounter(database);
    }

    /** A game's room, with every move that any server has acknowledged. */
    public Room get(String id) {
        return find(id).orElseThrow(Rooms::noSuchGame);
    }

    /** Adds a watcher, or takes note that it has changed. */
    public void watch(Room room, Watcher watcher) {
        room.audience().add(watcher);
        presence.announce(room);
        noticeArrivals(room);
    }

    public void leave(Room room, Watcher watcher) {
        room.audience().remove(watcher);
        presence.announce(room);
    }

    public long inMemory() {
        return held.estimatedSize();
    }

    public long movesStored() {
        return moves.sum();
    }

    /** The database has something for a game that its room, if it has one, may lack. */
    public void changed(String id) {
        ifInMemory(id).ifPresent(room -> {
            room.stale = true;
            chores.run(() -> catchUp(room));
        });
    }

    public void changedEverywhere(String id) {
        changed(id);
        bus.say(BusWords.CHANGED + " " + id);
    }

    /** For a glance at one of many games, which does not bring it into memory. It is not for playing in. */
    public Optional<Room> peek(String id) {
        return ifInMemory(id).isPresent() ? find(id) : read(id);
    }

    public Optional<Room> find(String id) {
        Optional<Room> found = ifInMemory(id).or(() -> load(id));
        found.ifPresent(room -> {
            if (room.stale || database.isShared()) {
                catchUp(room);
            }
            if (recent.getIfPresent(id) == null) {
                recent.put(id, room);
            }
        });
        return found;
    }

    public Optional<Room> ifInMemory(String id) {
        return Optional.ofNullable(held.getIfPresent(id));
    }

    public List<Room> watchedInTournaments() {
        return inTournaments.asMap().values().stream()
                .filter(room -> !room.audience().isEmpty())
                .toList();
    }

    public List<Room> watched() {
        return held.asMap().values().stream()
                .filter(room -> !room.audience().isEmpty())
                .toList();
    }

    public ComputerTurns computers() {
        return computers;
    }

    /** A stored game before its first move. */
    public HostedGame start(StoredGame stored, Setup setup) {
        Duration turn = Duration.ofSeconds(stored.clockSeconds());
        boolean brief = stored.isBetweenStrangers() && PATIENCE_WITH_STRANGERS.compareTo(patience) < 0;
        TimeLimits limits = stored.tournament().isPresent()
                ? new TimeLimits(turn, Collections.max(List.of(turn, TIME_TO_COME_TO_A_ROUND)), true)
                : new TimeLimits(turn, brief ? PATIENCE_WITH_STRANGERS : patience);
        return HostedGame.start(setup, limits, stored.createdAt());
    }

    /** If the game is over. It may be done any number of times, by any server. */
    public void countResult(Room room) {
        if (room.game().phase() == Phase.OVER && results.count(room.id(), room.game())) {
            bus.say(BusWords.CHANGED + " " + room.id());
        }
        room.readSeats();
    }

    /** Tells the game before this one what has become of its rematch. */
    public void announceRematch(Room rematch) {
        rematch.stored().previous().ifPresent(previous -> {
            ifInMemory(previous).ifPresent(room -> room.audience().setRematch(RematchState.of(rematch.game())));
            bus.say(BusWords.CHANGED + " " + previous);
        });
    }

    /** A game has been edited or removed. */
    public void readAgain(String id) {
        ifInMemory(id).ifPresent(room -> {
            if (GameSql.phase(database, id).isPresent()) {
                room.readAgain();
            } else {
                held.invalidate(id);
                recent.invalidate(id);
                room.audience().dismiss();
            }
        });
    }

    private void catchUp(Room room) {
        room.catchUp();
        if (room.awaitsItsResult()) {
            room.readSeats();
        }
        if (room.game().phase() == Phase.OVER && !room.audience().rematch().isFinal()) {
            String rematch = Rooms.rematchOf(room.id());
            GameSql.phase(database, rematch)
                    .flatMap(phase -> phase == Phase.OVER
                            ? read(rematch).map(Room::game).map(RematchState::of)
                            : Optional.of(RematchState.of(phase)))
                    .ifPresent(room.audience()::setRematch);
        }
    }

    private Optional<Room> load(String id) {
        return read(id).map(read -> {
            // A move may have been stored, by a room that has since left memory, while this one was being read.
            read.stale = true;
            Room room = held.get(id, first -> read);
            room.stored().tournament().ifPresent(tournament -> inTournaments.put(id, room));
            presence.tell(room);
            return room;
        });
    }

    private Optional<Room> read(String id) {
        return Optional.of(id)
                .filter(Secrets::isId)
                .flatMap(valid -> GameSql.find(database, valid))
                .map(stored -> {
                    Setup setup = setups.get(stored.setup());
                    DatabaseJournal journal = new DatabaseJournal(database, time, id, setup, written -> {
                        moves.increment();
                        bus.say(BusWords.MOVED + " " + id + " " + written.version());
                    });
                    return new Room(
                            stored, start(stored, setup).replaying(journal), journal, database, time, surroundings);
                });
    }

    private void noticeArrivals(Room room) {
        room.game().absent().stream()
                .filter(room.audience()::isThere)
                .forEach(seat -> chores.run(() -> room.arrive(seat)));
    }

    public static Problem noSuchGame() {
        return new Problem(404, Message.of("problem.no-such-game"));
    }

    /** The same on every server, so that two who ask for a rematch at once get one game. */
    public static String rematchOf(String id) {
        return Secrets.idFrom("rematch " + id);
    }
}
