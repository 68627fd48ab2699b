package battleship.server.tournaments;

import battleship.server.games.Room;
import battleship.server.games.Rooms;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Tells this server's connections how their tournaments stand: those to a tournament, and those to one of its games. */
public final class Followers {
    private final Tournaments tournaments;
    private final Rooms rooms;
    private final Map<Follower, String> followers = new ConcurrentHashMap<>();
    private Map<Room, Integer> told = Map.of();

    /** Someone with a live connection to a tournament. */
    public interface Follower {
        /** Each second, whether or not it has changed. It must not block. */
        void show(Standings now);

        void dismiss();
    }

    public Followers(Tournaments tournaments, Rooms rooms) {
        this.tournaments = tournaments;
        this.rooms = rooms;
    }

    public void add(Follower follower, String tournament) {
        followers.put(follower, tournament);
    }

    public void remove(Follower follower) {
        followers.remove(follower);
    }

    /** Run each second. */
    public synchronized void tellAll() {
        Map<String, Optional<Standings>> read = new HashMap<>();
        followers.forEach((follower, id) ->
                read.computeIfAbsent(id, tournaments::find).ifPresentOrElse(follower::show, follower::dismiss));
        Map<Room, Integer> revisions = new HashMap<>();
        for (Room room : rooms.watchedInTournaments()) {
            room.stored()
                    .tournament()
                    .flatMap(id -> read.computeIfAbsent(id, tournaments::find))
                    .ifPresent(now -> {
                        revisions.put(room, now.revision());
                        if (told.getOrDefault(room, -1) != now.revision()) {
                            room.audience().setStandings(now.around(room.id()));
                        }
                    });
        }
        told = revisions;
    }
}
