package battleship.server.games;

import battleship.rules.game.Phase;
import battleship.server.store.Bus;
import battleship.server.store.Store;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What this server does with the others' news. The store is the truth: news only makes a server look sooner. */
public final class Cluster implements Bus.Listener {
    static final String MOVED = "moved";
    static final String CONNECTED = "connected";
    static final String REMATCH = "rematch";
    static final String REMOVED = "removed";

    private static final Pattern NEWS = Pattern.compile("(\\w+) ?(\\w*) ?(\\d{0,9})");
    private static final String WHO_IS_THERE = "who";
    private static final String FROM_SCRATCH = "afresh";

    private final Store store;
    private final Bus bus;
    private final Rooms rooms;
    private final Presence presence;
    private final Workers workers;

    public Cluster(Store store, Bus bus, Rooms rooms, Presence presence, Workers workers) {
        this.store = store;
        this.bus = bus;
        this.rooms = rooms;
        this.presence = presence;
        this.workers = workers;
    }

    @Override
    public void heard(String server, List<String> lines) {
        if (presence.heardFrom(server)) {
            bus.say(WHO_IS_THERE);
        }
        for (String line : lines) {
            Matcher news = NEWS.matcher(line);
            if (news.matches()) {
                hear(server, news.group(1), news.group(2), Integer.parseInt("0" + news.group(3)));
            }
        }
    }

    @Override
    public void resumed() {
        bus.say(WHO_IS_THERE);
        announceEveryone();
        workers.chore(this::catchUpOnMissedNews);
    }

    /** Run every few seconds. */
    public void catchUpOnMissedNews() {
        refresh(presence.clearTheSilent());
        Map<String, Integer> versions = new HashMap<>();
        for (Room room : rooms.watched()) {
            versions.put(room.match().id(), room.match().version());
            if (room.match().game().phase() == Phase.OVER && !room.hasRematch()) {
                // A rematch has at least one move.
                versions.put(Secrets.rematchOf(room.match().id()), 0);
            }
        }
        Set<String> moved = versions.isEmpty() ? Set.of() : Set.copyOf(store.movedOn(versions));
        rooms.watched().stream()
                .filter(room -> moved.contains(room.match().id())
                        || (room.match().game().phase() == Phase.OVER
                                && moved.contains(Secrets.rematchOf(room.match().id()))))
                .forEach(room -> workers.chore(() -> rooms.catchUp(room)));
    }

    private void hear(String server, String what, String game, int number) {
        switch (what) {
            case MOVED ->
                rooms.ifInMemory(game)
                        .filter(room -> room.isWatched() && room.match().version() < number)
                        .ifPresent(room -> workers.chore(() -> rooms.catchUp(room)));
            case CONNECTED -> {
                presence.set(server, game, number);
                refresh(List.of(game));
            }
            case REMATCH -> rooms.ifInMemory(game).ifPresent(room -> workers.chore(() -> rooms.catchUp(room)));
            case REMOVED -> rooms.forget(game);
            case WHO_IS_THERE -> announceEveryone();
            case FROM_SCRATCH -> {
                List<String> games = presence.clear(server);
                // Most of them are about to be announced again, and should not flicker.
                workers.later(Duration.ofSeconds(1), () -> refresh(games));
            }
            default -> {}
        }
    }

    private void announceEveryone() {
        bus.say(FROM_SCRATCH);
        rooms.watched().forEach(presence::announce);
    }

    private void refresh(List<String> games) {
        games.forEach(game -> rooms.ifInMemory(game).ifPresent(presence::tell));
    }
}
