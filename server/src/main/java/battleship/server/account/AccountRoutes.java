package battleship.server.account;

import battleship.formats.Sha256;
import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.server.database.Database;
import battleship.server.database.Secrets;
import battleship.server.edits.EditReader;
import battleship.server.edits.Edits;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.games.SeatSql;
import battleship.server.http.Limits;
import battleship.server.http.QrCode;
import battleship.server.http.Reply;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import battleship.server.players.PlayerSql;
import battleship.server.players.SignedIn;
import battleship.server.players.StoredPlayer;
import battleship.server.tournaments.TournamentSql;
import battleship.table.Lineup;
import battleship.table.Requests;
import io.javalin.http.HandlerType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A player's page, and what they can do about their name, their key and their data. */
public record AccountRoutes(Database database, Rooms rooms, PlayerPages pages, Edits edits, EditReader editReader) {
    private static final Logger LOG = LoggerFactory.getLogger(AccountRoutes.class);

    public void addTo(Routes routes) {
        routes.get("/api/me", this::whoAmI);
        routes.get("/api/players/{id}", this::profile);
        routes.add(HandlerType.DELETE, "/api/players/{id}", this::forget);
        routes.post("/api/players/{id}/name", this::rename);
        routes.post("/api/players/{id}/key", this::replaceKey);
        routes.get("/api/players/{id}/games", this::games);
        routes.get("/api/players/{id}/history", this::history);
        routes.get("/api/players/{id}/data", this::data);
        routes.get("/api/players/{id}/qr", this::qrCode);
    }

    private Reply profile(Request request) {
        return Reply.json(pages.profile(PlayerSql.require(database, request.id())));
    }

    /** Whose a key is, for a device that has only that. */
    private Reply whoAmI(Request request) {
        return Reply.json(pages.profile(SignedIn.evenIfBanned(database, request).player()));
    }

    private Reply games(Request request) {
        return Reply.json(pages.games(owner(request).player(), request.query("after")));
    }

    private Reply history(Request request) {
        return Reply.json(pages.history(owner(request).player()));
    }

    private Reply data(Request request) {
        SignedIn owner = owner(request);
        request.charge(Limits.Rate.ERRANDS);
        return Reply.json(pages.data(owner.player(), request.query("after")));
    }

    /** The key follows a #, which a browser sends to no server. The picture has no address, which could be shared. */
    private Reply qrCode(Request request) {
        QrCode code = QrCode.of(request, "/me#" + owner(request).key());
        return Reply.json(Json.object().put("size", code.size()).put("path", code.path()));
    }

    /** For games to come. */
    private Reply rename(Request request) {
        owner(request);
        String name = Lineup.newName(request.body().text("name")).orElseThrow();
        request.charge(Limits.Rate.ERRANDS);
        StoredPlayer player = SignedIn.required(database, request).player();
        database.apply(PlayerSql.rename(player.id(), name).and(TournamentSql.touchThoseOf(player.id())));
        return Reply.json(pages.profile(player.named(name)));
    }

    /** With an idempotency key, the old key gets the same new one again: else a lost answer would lose the player. */
    private Reply replaceKey(Request request) {
        request.charge(Limits.Rate.ERRANDS);
        String old = request.requiredPlayerKey();
        String key = Secrets.next("next\n" + old, request.idempotencyKey());
        edits.replaceKey(PlayerSql.require(database, request.id()).id(), Sha256.hex(old), Sha256.hex(key));
        return Reply.json(owner(request.id(), key).json());
    }

    /** They resign first, so that each result counts while they are there. */
    private Reply forget(Request request) {
        SignedIn player = owner(request);
        SeatSql.uncounted(database, player.id())
                .forEach(seat -> rooms.find(seat.game()).ifPresent(room -> resign(room, seat.seat())));
        edits.forget(player.player());
        editReader.takeInEdits();
        LOG.info("A player has been forgotten");
        return Reply.noContent();
    }

    private void resign(Room room, Seat seat) {
        room.play(game -> game.phase() == Phase.OVER
                        || !game.game().publicView().playing().contains(seat)
                ? Requests.MADE
                : Requests.resign(seat).in(game));
        rooms.countResult(room);
    }

    private SignedIn owner(Request request) {
        return owner(request.id(), request.requiredPlayerKey());
    }

    /** One player's own business needs that player's key. */
    private SignedIn owner(String id, String key) {
        PlayerSql.require(database, id);
        return SignedIn.withKey(database, key)
                .filter(known -> known.id().equals(id))
                .orElseThrow(SignedIn::wrongKey);
    }
}
