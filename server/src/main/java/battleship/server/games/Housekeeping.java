package battleship.server.games;

import battleship.rules.game.Phase;
import battleship.server.store.AdminStore;
import battleship.server.store.Store;
import battleship.server.store.StoredSeat;
import battleship.server.work.Chores;
import battleship.server.work.Uptime;
import battleship.table.HostedGame;
import battleship.table.Requests;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the work that is due in the store, so that clocks and computers' turns outlive the server that began them. */
public final class Housekeeping {
    private static final Logger LOG = LoggerFactory.getLogger(Housekeeping.class);
    private static final Duration KEEP_REPORTS = Duration.ofDays(90);

    private final Store store;
    private final Edits edits;
    private final Rooms rooms;
    private final Chores chores;
    private final Uptime time;
    private final Set<String> attending = ConcurrentHashMap.newKeySet();
    private int readTwice;
    private int readOnce;

    /** At first too, since a server may have stopped before it could. */
    private boolean mustErase = true;

    public Housekeeping(Store store, Edits edits, Rooms rooms, Chores chores, Uptime time) {
        this.store = store;
        this.edits = edits;
        this.rooms = rooms;
        this.chores = chores;
        this.time = time;
        readTwice = store.admin().lastEdit();
        readOnce = readTwice;
    }

    public void attendToWhatIsDue() {
        store.games().dueBy(time.now()).forEach((id, dueAt) -> {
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

    /**
     * Reads again the games in memory that have been edited, here or anywhere else. Each edit is taken in twice, since a
     * game may have been on its way into memory the first time.
     */
    public synchronized void takeInEdits() {
        List<AdminStore.Edit> made = store.admin().editsAfter(readTwice);
        if (!made.isEmpty()) {
            store.noteTokensEnded();
            mustErase = true;
        }
        made.forEach(edit -> edit.games().forEach(rooms::readAgain));
        readTwice = readOnce;
        readOnce = made.isEmpty() ? readOnce : made.get(made.size() - 1).number();
        mustErase = mustErase && !store.eraseThePast();
    }

    /** For a player who is leaving for good: they resign their games, and each result counts while they are there. */
    public void resignGamesOf(String player) {
        for (StoredSeat seat : store.seats().uncounted(player)) {
            rooms.find(seat.game()).ifPresent(room -> {
                room.play(game -> game.phase() == Phase.OVER
                                || !game.game().publicView().playing().contains(seat.seat())
                        ? Requests.MADE
                        : Requests.resign(seat.seat()).in(game));
                if (room.game().phase() == Phase.OVER) {
                    rooms.countResult(room);
                }
            });
        }
    }

    /** Removes the games that have been left unfinished for so long, and whatever else has had its time. */
    public void removeWhatIsOld(Duration idle) {
        remove(store.admin()::idleSince, time.ago(idle), "unfinished");
        removeTournaments(store.tournaments().openSince(time.ago(idle)));
        store.apply(store.admin()
                .removeReportsBefore(time.ago(KEEP_REPORTS))
                .and(store.admin().removeEditsBefore(time.ago(Duration.ofDays(7)))));
    }

    /** The host may set the retention at any time. */
    public void applyRetention() {
        store.apply(store.tournaments().noteEndings(time.now()));
        int days = store.admin().retentionDays();
        if (days > 0) {
            long before = time.now() - Duration.ofDays(days).toMillis();
            removeTournaments(store.tournaments().endedBefore(before));
            remove(store.admin()::finishedBefore, before, "finished");
        }
    }

    private void remove(LongFunction<List<String>> finding, long before, String kind) {
        int removed = 0;
        for (List<String> games = finding.apply(before); !games.isEmpty(); games = finding.apply(before)) {
            removed += edits.remove(games, before) ? games.size() : 0;
            takeInEdits();
        }
        if (removed > 0) {
            LOG.info("Removed {} {} games that had had their time", removed, kind);
        }
    }

    private void removeTournaments(List<String> ids) {
        ids.forEach(id -> store.apply(store.tournaments().remove(id)));
    }

    /** A clock may turn out to have time left, after an outage or a late arrival. */
    private void attend(Room room, long dueAt) {
        room.advance();
        HostedGame game = room.game();
        if (game.phase() == Phase.OVER) {
            rooms.countResult(room);
        }
        if (game.agentDue().isEmpty()) {
            store.apply(room.id(), store.games().postpone(room.id(), dueAt, game.deadline(time)));
        }
    }
}
