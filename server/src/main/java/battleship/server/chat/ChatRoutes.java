package battleship.server.chat;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.http.Problem;
import battleship.server.http.Reply;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;

/** What players say to each other. */
public record ChatRoutes(Rooms rooms, Chat chat, boolean hasChat) {
    private static final int LONGEST = 300;

    public void addTo(Routes routes) {
        routes.get("/api/games/{id}/chat", this::read);
        routes.post("/api/games/{id}/chat", this::say);
    }

    private Reply read(Request request) {
        Room room = rooms.get(request.id());
        Optional<Seat> viewer = room.tokens().viewer(request);
        chat.read(room);
        ObjectNode json = Json.object();
        room.audience().snapshot().chatFor(viewer, request.count("after")).stream()
                .map(Chat::json)
                .forEach(json.putArray("lines")::add);
        return Reply.json(json);
    }

    private Reply say(Request request) {
        Room room = rooms.get(request.id());
        Seat seat = room.tokens().seat(request);
        Fields body = request.body();
        boolean isTyped = !body.has("reaction");
        if (isTyped && !hasChat) {
            throw new Problem(403, Message.of("problem.no-chat"));
        }
        String words = isTyped ? line(body.text("text")) : Json.word(body.option("reaction", Reaction.THANKS));
        if (Text.appearance(words).isEmpty()) {
            throw new Problem(422, Message.of("problem.chat-blank"));
        }
        request.limits().admitChat(room.id(), seat);
        return Reply.json(Chat.json(chat.say(room, seat, new Chat.Remark(isTyped, words, request.idempotencyKey()))));
    }

    public static String line(String typed) {
        String text = typed.strip();
        if (text.codePointCount(0, text.length()) > LONGEST
                || Text.controlCharacters(text).findAny().isPresent()) {
            throw new Problem(422, Message.of("problem.not-a-line").with("count", LONGEST));
        }
        return text;
    }
}
