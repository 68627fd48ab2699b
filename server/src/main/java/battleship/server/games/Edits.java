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
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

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

    public void ban(StoredPlayer player) {
        endAccess(player, () -> store.players().ban(player.id()));
    }

    /** It does nothing unless the old key is theirs. */
    public void replaceKey(String player, String oldHash, String newHash) {
        while (store.players()
                .withKey(oldHash)
                .filter(known -> known.id().equals(player))
                .isPresent()) {
            if (announcing(store.players().replaceKey(player, oldHash, newHash))) {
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
                            .and(store.admin().removeGuestReports(seat, namesBeside(seat)))
                            .and(store.seats().release(seat)));
        }
        endAccess(player, () -> store.players().remove(player.id()));
    }

    private void endAccess(StoredPlayer player, Supplier<Change> change) {
        while (!announcing(change.get())) {
            if (store.players().find(player.id()).isEmpty()) {
                return;
            }
        }
    }

    /** For what changes no game, but ends keys and tokens that a server may remember. */
    private boolean announcing(Change change) {
        boolean won = store.apply(change.and(store.admin().announce(List.of(), time.now())));
        store.noteTokensEnded();
        return won;
    }

    private List<String> namesBeside(StoredSeat seat) {
        return store.games().joins(seat.game()).stream()
                .map(row -> Json.readObject(row.move()))
                .filter(join -> join.path("seat").asInt() != seat.seat().index())
                .map(join -> join.path("name").asText())
                .toList();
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
        List<Player> others = namesBeside(seat).stream().map(Player::person).toList();
        List<Change> rewrites = new ArrayList<>();
        for (StoredMove row : store.games().joins(seat.game())) {
            ObjectNode join = Json.readObject(row.move());
            if (join.path("seat").asInt() == seat.seat().index()) {
                join.put("name", Lineup.nameAtTheTable(name, others));
                rewrites.add(store.admin().rewrite(seat.game(), row.version(), Json.write(join)));
            }
        }
        return Change.all(rewrites);
    }
}
