package battleship.server.edits;

import battleship.formats.json.Json;
import battleship.rules.game.GivenName;
import battleship.rules.game.Player;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.games.GameSql;
import battleship.server.games.SeatSql;
import battleship.server.games.StoredMove;
import battleship.server.games.StoredSeat;
import battleship.server.games.TokenSql;
import battleship.server.players.PlayerSql;
import battleship.server.players.StoredPlayer;
import battleship.server.ratings.RatingSql;
import battleship.server.reports.ReportSql;
import battleship.server.tournaments.TournamentSql;
import battleship.table.Lineup;
import battleship.table.Time;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Changes stored games by other means than a move. It needs no server, and each server hears of it from the database. */
public record Edits(Database database, Time time) {
    private static final int AT_A_TIME = 100;

    /** Says whether it did: it does not if one is gone, or has had a move since then. */
    public boolean remove(List<String> games, long noMoveSince) {
        return database.apply(
                EditSql.removeGames(games, noMoveSince).and(EditSql.announce(database, games, time.now())));
    }

    /** In their past games too. */
    public void rename(StoredPlayer player, String name) {
        database.apply(PlayerSql.rename(player.id(), name).and(TournamentSql.touchThoseOf(player.id())));
        String shown = player.named(name).nameInAGame();
        inEachGameOf(player, seat -> naming(seat, shown));
    }

    public void ban(StoredPlayer player) {
        endAccess(
                player,
                () -> PlayerSql.ban(player.id())
                        .and(TokenSql.endThoseOf(player.id()))
                        .and(TournamentSql.ban(player.id())));
    }

    /** It does nothing unless the old key is theirs. */
    public void replaceKey(String player, String oldHash, String newHash) {
        while (PlayerSql.withKey(database, oldHash)
                .filter(known -> known.id().equals(player))
                .isPresent()) {
            if (announcing(PlayerSql.replaceKey(player, oldHash, newHash))) {
                return;
            }
        }
    }

    /** The player goes last, so that a request which is cut short can be sent again. */
    public void forget(StoredPlayer player) {
        while (!SeatSql.after(database, SeatSql.Bookmark.START, player.id(), 1).isEmpty()) {
            inEachGameOf(
                    player,
                    seat -> naming(seat, GivenName.person(seat.seat().number()).stored())
                            .and(ReportSql.removeGuestReports(seat, namesBeside(seat)))
                            .and(SeatSql.release(seat)));
        }
        endAccess(
                player,
                () -> Change.all(List.of(
                        PlayerSql.remove(player.id()),
                        TokenSql.forget(player.id()),
                        RatingSql.forget(player.id()),
                        ReportSql.forget(player.id()),
                        TournamentSql.forget(database, player.id()))));
    }

    private void endAccess(StoredPlayer player, Supplier<Change> change) {
        while (!announcing(change.get())) {
            if (PlayerSql.find(database, player.id()).isEmpty()) {
                return;
            }
        }
    }

    /** For what changes no game, but ends keys and tokens that a server may remember. */
    private boolean announcing(Change change) {
        boolean won = database.apply(change.and(EditSql.announce(database, List.of(), time.now())));
        database.noteTokensEnded();
        return won;
    }

    private List<String> namesBeside(StoredSeat seat) {
        Map<Integer, String> names = GameSql.names(database, seat.game());
        names.remove(seat.seat().index());
        return List.copyOf(names.values());
    }

    private void inEachGameOf(StoredPlayer player, Function<StoredSeat, Change> edit) {
        SeatSql.Bookmark done = SeatSql.Bookmark.START;
        while (true) {
            List<StoredSeat> seats = SeatSql.after(database, done, player.id(), AT_A_TIME);
            if (seats.isEmpty()) {
                return;
            }
            Change edits = Change.all(seats.stream().map(edit).toList());
            if (database.apply(EditSql.announce(
                            database, seats.stream().map(StoredSeat::game).toList(), time.now())
                    .and(edits))) {
                done = SeatSql.Bookmark.at(seats.get(seats.size() - 1));
            }
        }
    }

    private Change naming(StoredSeat seat, String name) {
        List<Player> others = namesBeside(seat).stream().map(Player::person).toList();
        List<Change> rewrites = new ArrayList<>();
        for (StoredMove row : GameSql.joins(database, seat.game())) {
            ObjectNode join = Json.readObject(row.move());
            if (join.path("seat").asInt() == seat.seat().index()) {
                join.put("name", Lineup.nameAtTheTable(name, others));
                rewrites.add(EditSql.rewrite(seat.game(), row.version(), Json.write(join)));
            }
        }
        return Change.all(rewrites);
    }
}
