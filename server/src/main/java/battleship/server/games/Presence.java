package battleship.server.games;

import battleship.server.database.Bus;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Which seats are connected to the other servers. It is kept in memory only, and rebuilt from what they say. */
public final class Presence {
    private final Bus bus;
    private final Map<String, Peer> peers = new ConcurrentHashMap<>();

    private static final class Peer {
        final Map<String, Integer> seats = new ConcurrentHashMap<>();
        volatile long heardAt = System.nanoTime();
    }

    public Presence(Bus bus) {
        this.bus = bus;
    }

    public void announce(Room room) {
        synchronized (room.audience()) {
            bus.say(BusWords.CONNECTED + " " + room.id() + " " + room.audience().connectedHere());
        }
    }

    /** Brings a room up to date. */
    public void tell(Room room) {
        synchronized (room.audience()) {
            room.audience()
                    .setConnectedElsewhere(peers.values().stream()
                            .mapToInt(peer -> peer.seats.getOrDefault(room.id(), 0))
                            .reduce(0, (some, more) -> some | more));
        }
    }

    /** Says whether the server is new to this one. */
    public boolean heardFrom(String server) {
        boolean isNew = !peers.containsKey(server);
        peer(server).heardAt = System.nanoTime();
        return isNew;
    }

    public void set(String server, String game, int seats) {
        if (seats == 0) {
            peer(server).seats.remove(game);
        } else {
            peer(server).seats.put(game, seats);
        }
    }

    /** Forgets a server's connections, and gives the games that they were to. */
    public List<String> clear(String server) {
        Map<String, Integer> seats = peer(server).seats;
        List<String> games = List.copyOf(seats.keySet());
        seats.clear();
        return games;
    }

    /** The same for each server that has fallen silent. */
    public List<String> clearTheSilent() {
        List<String> games = new ArrayList<>();
        peers.forEach((server, peer) -> {
            if (System.nanoTime() - peer.heardAt > Bus.SILENCE.toNanos() && peers.remove(server, peer)) {
                games.addAll(peer.seats.keySet());
            }
        });
        return games;
    }

    private Peer peer(String server) {
        return peers.computeIfAbsent(server, first -> new Peer());
    }
}
