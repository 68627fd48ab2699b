package battleship.server.http;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.server.games.Chat;
import battleship.server.games.Reaction;
import battleship.server.games.Room;
import battleship.server.store.StoredPlayer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;

/** What players say to each other, and of each other to the host. */
record ChatRoutes(Services services, Limits limits) {
    private static final int LONGEST = 300;

    Reply read(Request request) {
        Room room = request.room();
        Optional<Seat> viewer = request.viewer(room);
        services.chat().read(room);
        ObjectNode json = Json.object();
        room.audience().snapshot().chatFor(viewer, request.count("after")).stream()
                .map(Chat::json)
                .forEach(json.putArray("lines")::add);
        return Reply.json(json);
    }

    Reply say(Request request) {
        Room room = request.room();
        Seat seat = request.seat(room);
        Fields body = request.body();
        boolean isTyped = !body.has("reaction");
        if (isTyped && !services.club().hasChat()) {
            throw new Problem(403, Message.of("problem.no-chat"));
        }
        String words = isTyped ? line(body.text("text")) : Json.word(body.option("reaction", Reaction.THANKS));
        if (Text.appearance(words).isEmpty()) {
            throw new Problem(422, Message.of("problem.chat-blank"));
        }
        limits.admitChat(room.id(), seat);
        return Reply.json(
                Chat.json(services.chat().say(room, seat, new Chat.Remark(isTyped, words, request.idempotencyKey()))));
    }

    /** One seat reports another. */
    Reply reportSeat(Request request) {
        Room room = request.room();
        Seat own = request.seat(room);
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
    Reply reportPlayer(Request request) {
        StoredPlayer player = services.players().get(request.id());
        return report(request, "", player.id(), request.requiredPlayer().id(), player.name());
    }

    private Reply report(Request request, String game, String player, String reporter, String name) {
        String note = request.body().has("note") ? line(request.body().text("note")) : "";
        limits.admit(Limits.Rate.ERRANDS, request.address());
        services.players().report(game, player, reporter, name, note);
        return Reply.json(Json.object());
    }

    private static String line(String typed) {
        String text = typed.strip();
        if (text.codePointCount(0, text.length()) > LONGEST
                || Text.controlCharacters(text).findAny().isPresent()) {
            throw new Problem(422, Message.of("problem.not-a-line").with("count", LONGEST));
        }
        return text;
    }
}
