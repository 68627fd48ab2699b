package battleship.server.games;

import battleship.server.store.Bus;
import battleship.server.store.Store;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the work that is due in the store, so that clocks and computers' turns outlive the server that began them. */
public final class Caretaker {
    private final Store store;
    private final Bus bus;
    private final Rooms rooms;
    private final Referee referee;
    private final Workers workers;
    private final Set<String> attending = ConcurrentHashMap.newKeySet();

    public Caretaker(Store store, Bus bus, Rooms rooms, Referee referee, Workers workers) {
        this.store = store;
        this.bus = bus;
        this.rooms = rooms;
        this.referee = referee;
        this.workers = workers;
    }

    public void attendToWhatIsDue() {
        for (String id : store.dueBy(System.currentTimeMillis())) {
            if (attending.add(id)) {
                workers.chore(() -> {
                    try {
                        rooms.find(id).ifPresent(referee::attend);
                    } finally {
                        attending.remove(id);
                    }
                });
            }
        }
    }

    public void removeGamesIdleFor(Duration retention) {
        for (List<String> removed = List.of(""); !removed.isEmpty(); ) {
            removed = store.removeIdleSince(System.currentTimeMillis() - retention.toMillis());
            for (String id : removed) {
                rooms.forget(id);
                bus.say(Cluster.REMOVED + " " + id);
            }
        }
    }
}
