package battleship.server.chat;

import battleship.formats.Sha256;
import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.rules.words.Message;
import battleship.server.database.Bus;
import battleship.server.database.Database;
import battleship.server.games.BusWords;
import battleship.server.games.ChatLine;
import battleship.server.games.GameSql;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.http.Problem;
import battleship.server.players.PlayerSql;
import battleship.server.players.StoredPlayer;
import battleship.server.players.Validity;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;

/** Reactions and typed lines. They are stored, and numbered in the order that every server tells them. */
public record Chat(Database database, Bus bus) {
    private static final int MOST_LINES_FROM_A_SEAT = 200;

    /** What someone wants to say: the name of a reaction or a typed text, and perhaps an idempotency key. */
    public record Remark(boolean isTyped, String words, Optional<String> key) {}

    public static ObjectNode json(ChatLine line) {
        return Json.object()
                .put("type", "chat")
                .put("number", line.number())
                .put("seat", line.seat().index())
                .put(line.isTyped() ? "text" : "reaction", line.words());
    }

    /** Brings a room's lines up to date. A room has none until someone asks. */
    public void read(Room room) {
        room.audience()
                .addChat(ChatSql.after(
                        database, room.id(), room.audience().chat().size()));
    }

    /** After an edit, which may have erased lines. */
    public void readAgain(Room room) {
        room.audience().setChat(ChatSql.after(database, room.id(), 0));
    }

    /** The same remark with the same key is said once. */
    public ChatLine say(Room room, Seat seat, Remark remark) {
        if (remark.isTyped && room.stored().isBetweenStrangers()) {
            throw new Problem(403, Message.of("problem.chat-with-strangers"));
        }
        if (room.playerIn(seat)
                .flatMap(id -> PlayerSql.find(database, id))
                .filter(StoredPlayer::isBanned)
                .isPresent()) {
            throw Validity.BANNED.refusal();
        }
        String keyHash = remark.key.map(Sha256::hex).orElse("");
        while (true) {
            read(room);
            List<ChatLine> lines = room.audience().chat();
            List<ChatLine> own =
                    lines.stream().filter(line -> line.seat() == seat).toList();
            for (ChatLine earlier : own) {
                if (remark.key.isPresent() && earlier.keyHash().equals(keyHash)) {
                    if (!earlier.words().equals(remark.words)) {
                        throw Problem.keyReused();
                    }
                    return earlier;
                }
            }
            if (own.size() >= MOST_LINES_FROM_A_SEAT) {
                throw new Problem(409, Message.of("problem.chat-full").with("count", MOST_LINES_FROM_A_SEAT));
            }
            ChatLine line = new ChatLine(lines.size() + 1, seat, remark.isTyped, remark.words, keyHash);
            if (database.apply(room.id(), ChatSql.add(room.id(), line))) {
                room.audience().addChat(List.of(line));
                bus.say(BusWords.SAID + " " + room.id());
                return line;
            }
            if (GameSql.phase(database, room.id()).isEmpty()) {
                throw Rooms.noSuchGame();
            }
        }
    }
}
