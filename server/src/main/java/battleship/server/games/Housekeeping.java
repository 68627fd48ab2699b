package battleship.server.games;

import battleship.server.store.Bus;
import battleship.server.store.Store;
import battleship.server.work.Chores;
import battleship.server.work.Uptime;
import battleship.table.HostedGame;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the work that is due in the store, so that clocks and computers' turns outlive the server that began them. */
public final class Housekeeping {
    private final Store store;
    private final Bus bus;
    private final Rooms rooms;
    private final Chores chores;
    private final Uptime time;
    private final Set<String> attending = ConcurrentHashMap.newKeySet();

    public Housekeeping(Store store, Bus bus, Rooms rooms, Chores chores, Uptime time) {
        this.store = store;
        this.bus = bus;
        this.rooms = rooms;
        this.chores = chores;
        this.time = time;
    }

    public void attendToWhatIsDue() {
        store.dueBy(time.now()).forEach((id, dueAt) -> {
            if (attending.add(id)) {
                chores.run(() -> {
                    try {
                        rooms.find(id).ifPresent(room -> attend(room, dueAt));
                    } finally {
                        attending.remove(id);
                    }
                });
            }
        });
    }

    public void removeGamesIdleFor(Duration retention) {
        List<String> removed;
        do {
            removed = store.removeIdleSince(time.ago(retention));
            for (String id : removed) {
                rooms.forget(id);
                bus.say(Cluster.REMOVED + " " + id);
            }
        } while (!removed.isEmpty());
    }

    /** A clock may turn out to have time left, after an outage or a late arrival. */
    private void attend(Room room, long dueAt) {
        room.advance();
        HostedGame game = room.game();
        if (game.agentDue().isEmpty()) {
            store.postpone(room.id(), dueAt, game.deadline(time));
        }
    }
}
