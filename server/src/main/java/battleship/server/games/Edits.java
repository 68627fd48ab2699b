package battleship.server.games;

import battleship.formats.json.Json;
import battleship.rules.game.GivenName;
import battleship.rules.game.Player;
import battleship.server.store.Change;
import battleship.server.store.SeatStore;
import battleship.server.store.Store;
import battleship.server.store.StoredMove;
import battleship.server.store.StoredPlayer;
import battleship.server.store.StoredSeat;
import battleship.table.Lineup;
import battleship.table.Time;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Changes stored games by other means than a move. It needs no server, and each server hears of it from the store. */
public final class Edits {
    private static final int AT_A_TIME = 100;

    private final Store store;
    private final Time time;

    public Edits(Store store, Time time) {
        this.store = store;
        this.time = time;
    }

    /** Says whether it did: it does not if one is gone, or has had a move since then. */
    public boolean remove(List<String> games, long noMoveSince) {
        return store.apply(
                store.admin().removeGames(games, noMoveSince).and(store.admin().announce(games, time.now())));
    }

    /** In their past games too. */
    public void rename(StoredPlayer player, String name) {
        store.apply(store.players().rename(player.id(), name));
        String shown = player.named(name).nameInAGame();
        inEachGameOf(player, seat -> naming(seat, shown));
    }

    /** It changes no game, but ends tokens that a server may remember. */
    public void ban(StoredPlayer player) {
        while (!store.apply(store.players().ban(player.id()).and(store.admin().announce(List.of(), time.now())))) {
            if (store.players().find(player.id()).isEmpty()) {
                return;
            }
        }
    }

    /** The player goes last, so that a request which is cut short can be sent again. */
    public void forget(StoredPlayer player) {
        while (!store.seats().after(SeatStore.Bookmark.START, player.id(), 1).isEmpty()) {
            inEachGameOf(
                    player,
                    seat -> naming(seat, GivenName.person(seat.seat().number()).stored())
                            .and(store.seats().release(seat)));
        }
        store.apply(store.players().remove(player.id()));
    }

    private void inEachGameOf(StoredPlayer player, Function<StoredSeat, Change> edit) {
        SeatStore.Bookmark done = SeatStore.Bookmark.START;
        while (true) {
            List<StoredSeat> seats = store.seats().after(done, player.id(), AT_A_TIME);
            if (seats.isEmpty()) {
                return;
            }
            Change edits = Change.all(seats.stream().map(edit).toList());
            if (store.apply(store.admin()
                    .announce(seats.stream().map(StoredSeat::game).toList(), time.now())
                    .and(edits))) {
                done = SeatStore.Bookmark.at(seats.get(seats.size() - 1));
            }
        }
    }

    private Change naming(StoredSeat seat, String name) {
        Map<Integer, ObjectNode> own = new HashMap<>();
        List<Player> others = new ArrayList<>();
        for (StoredMove row : store.games().joins(seat.game())) {
            ObjectNode join = Json.readObject(row.move());
            if (join.path("seat").asInt() == seat.seat().index()) {
                own.put(row.version(), join);
            } else {
                others.add(Player.person(join.path("name").asText()));
            }
        }
        return Change.all(own.entrySet().stream()
                .map(join -> store.admin()
                        .rewrite(
                                seat.game(),
                                join.getKey(),
                                Json.write(join.getValue().put("name", Lineup.nameAtTheTable(name, others)))))
                .toList());
    }
}
