package battleship.server.live;

import static java.util.Objects.requireNonNull;

import battleship.rules.game.Phase;
import battleship.server.chat.Chat;
import battleship.server.chat.ChatSql;
import battleship.server.database.Bus;
import battleship.server.database.Database;
import battleship.server.games.BusWords;
import battleship.server.games.GameSql;
import battleship.server.games.Presence;
import battleship.server.games.RematchState;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.work.Chores;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What this server does with the others' news. The database is the truth: news only makes a server look sooner. */
public record Cluster(Database database, Bus bus, Rooms rooms, Chat chat, Presence presence, Chores chores)
        implements Bus.Listener {

    private static final Pattern NEWS = Pattern.compile("(\\w+) ?(\\w*) ?(\\d{0,9})");
    private static final String WHO_IS_THERE = "who";
    private static final String FROM_SCRATCH = "afresh";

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
                byRematch.put(Rooms.rematchOf(room.id()), room);
            }
        }
        GameSql.movedOn(database, versions).forEach(rooms::changed);
        ChatSql.grown(database, lines).forEach(this::readChat);
        GameSql.phases(database, List.copyOf(byRematch.keySet())).forEach((rematch, phase) -> {
            Room room = requireNonNull(byRematch.get(rematch));
            if (RematchState.of(phase) != room.audience().rematch()) {
                rooms.changed(room.id());
            }
        });
    }

    private void hear(String server, String what, String game, int number) {
        switch (what) {
            case BusWords.MOVED ->
                rooms.ifInMemory(game)
                        .filter(room ->
                                !room.audience().isEmpty() && room.game().version() < number)
                        .ifPresent(room -> rooms.changed(game));
            case BusWords.CONNECTED -> {
                presence.set(server, game, number);
                refresh(List.of(game));
            }
            case BusWords.CHANGED -> rooms.changed(game);
            case BusWords.SAID -> readChat(game);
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
        rooms.ifInMemory(game).ifPresent(room -> chores.run(() -> chat.read(room)));
    }

    private void announceEveryone() {
        bus.say(FROM_SCRATCH);
        rooms.watched().forEach(presence::announce);
    }

    private void refresh(List<String> games) {
        games.forEach(game -> rooms.ifInMemory(game).ifPresent(presence::tell));
    }
}
