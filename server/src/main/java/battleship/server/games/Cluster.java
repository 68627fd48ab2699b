package battleship.server.games;

import static java.util.Objects.requireNonNull;

import battleship.rules.game.Phase;
import battleship.server.store.Bus;
import battleship.server.store.Store;
import battleship.server.work.Chores;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What this server does with the others' news. The store is the truth: news only makes a server look sooner. */
public final class Cluster implements Bus.Listener {
    static final String MOVED = "moved";
    static final String CONNECTED = "connected";

    /** Someone has arrived, or the game's rematch or result has changed. */
    static final String CHANGED = "changed";

    static final String SAID = "said";

    private static final Pattern NEWS = Pattern.compile("(\\w+) ?(\\w*) ?(\\d{0,9})");
    private static final String WHO_IS_THERE = "who";
    private static final String FROM_SCRATCH = "afresh";

    private final Store store;
    private final Bus bus;
    private final Rooms rooms;
    private final Presence presence;
    private final Chores chores;

    public Cluster(Store store, Bus bus, Rooms rooms, Presence presence, Chores chores) {
        this.store = store;
        this.bus = bus;
        this.rooms = rooms;
        this.presence = presence;
        this.chores = chores;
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
        chores.run(this::catchUpOnMissedNews);
    }

    /** Run every few seconds. */
    public void catchUpOnMissedNews() {
        refresh(presence.clearTheSilent());
        Map<String, Integer> versions = new HashMap<>();
        Map<String, Integer> lines = new HashMap<>();
        Map<String, Room> byRematch = new HashMap<>();
        for (Room room : rooms.watched()) {
            lines.put(room.id(), room.audience().chat().size());
            if (!room.game().absent().isEmpty() || room.awaitsItsResult()) {
                rooms.changed(room.id());
            } else if (room.game().phase() != Phase.OVER) {
                versions.put(room.id(), room.game().version());
            } else if (!room.audience().rematch().isFinal()) {
                byRematch.put(Secrets.rematchOf(room.id()), room);
            }
        }
        store.games().movedOn(versions).forEach(rooms::changed);
        store.chat().grown(lines).forEach(this::readChat);
        store.games().phases(List.copyOf(byRematch.keySet())).forEach((rematch, phase) -> {
            Room room = requireNonNull(byRematch.get(rematch));
            if (RematchState.of(phase) != room.audience().rematch()) {
                rooms.changed(room.id());
            }
        });
    }

    private void hear(String server, String what, String game, int number) {
        switch (what) {
            case MOVED ->
                rooms.ifInMemory(game)
                        .filter(room ->
                                !room.audience().isEmpty() && room.game().version() < number)
                        .ifPresent(room -> rooms.changed(game));
            case CONNECTED -> {
                presence.set(server, game, number);
                refresh(List.of(game));
            }
            case CHANGED -> rooms.changed(game);
            case SAID -> readChat(game);
            case WHO_IS_THERE -> announceEveryone();
            case FROM_SCRATCH -> {
                List<String> games = presence.clear(server);
                // Most of them are about to be announced again, and should not flicker.
                chores.later(Duration.ofSeconds(1), () -> refresh(games));
            }
            default -> {}
        }
    }

    private void readChat(String game) {
        rooms.ifInMemory(game).ifPresent(room -> chores.run(room::readChat));
    }

    private void announceEveryone() {
        bus.say(FROM_SCRATCH);
        rooms.watched().forEach(presence::announce);
    }

    private void refresh(List<String> games) {
        games.forEach(game -> rooms.ifInMemory(game).ifPresent(presence::tell));
    }
}
