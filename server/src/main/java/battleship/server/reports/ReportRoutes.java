package battleship.server.reports;

import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.server.chat.ChatRoutes;
import battleship.server.database.Database;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.http.Limits;
import battleship.server.http.Problem;
import battleship.server.http.Reply;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import battleship.server.players.PlayerSql;
import battleship.server.players.SignedIn;
import battleship.server.players.StoredPlayer;
import battleship.table.Time;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What players say of each other to the host. */
public record ReportRoutes(Database database, Rooms rooms, Time time) {
    private static final Logger LOG = LoggerFactory.getLogger(ReportRoutes.class);

    public void addTo(Routes routes) {
        routes.post("/api/games/{id}/report", this::reportSeat);
        routes.post("/api/players/{id}/report", this::reportPlayer);
    }

    /** One seat reports another. */
    private Reply reportSeat(Request request) {
        Room room = rooms.get(request.id());
        Seat own = room.tokens().seat(request);
        Setup setup = room.game().setup();
        Seat other = MoveJson.readSeat(request.body(), "seat", setup)
                .filter(seat -> seat != own
                        && setup.player(seat).isHuman()
                        && setup.player(seat).name().isPresent())
                .orElseThrow(() -> new Problem(422, Message.of("problem.report-whom")));
        return report(
                request,
                room.id(),
                room.playerIn(other).orElse(""),
                room.playerIn(own).orElse(Integer.toString(own.index())),
                setup.name(other));
    }

    /** For a name on a leaderboard or in a tournament. */
    private Reply reportPlayer(Request request) {
        StoredPlayer player = PlayerSql.require(database, request.id());
        return report(
                request, "", player.id(), SignedIn.required(database, request).id(), player.name());
    }

    private Reply report(Request request, String game, String player, String reporter, String name) {
        String note =
                request.body().has("note") ? ChatRoutes.line(request.body().text("note")) : "";
        request.charge(Limits.Rate.ERRANDS);
        database.apply(ReportSql.add(new ReportSql.Report(game, player, reporter, name, note, time.now())));
        LOG.info("A player has been reported. See: battleship admin reports");
        return Reply.json(Json.object());
    }
}
