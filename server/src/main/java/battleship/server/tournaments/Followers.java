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
    private final Map<StandingsFeed, String> followers = new ConcurrentHashMap<>();
    private Map<Room, Integer> told = Map.of();

    public Followers(Tournaments tournaments, Rooms rooms) {
        this.tournaments = tournaments;
        this.rooms = rooms;
    }

    void add(StandingsFeed follower, String tournament) {
        followers.put(follower, tournament);
    }

    void remove(StandingsFeed follower) {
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
