package battleship.server.games;

import battleship.formats.Sha256;
import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.rules.words.Message;
import battleship.server.store.Bus;
import battleship.server.store.ChatLine;
import battleship.server.store.Store;
import battleship.server.store.StoredPlayer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;

/** Reactions and typed lines. They are stored, and numbered in the order that every server tells them. */
public final class Chat {
    private static final int MOST_LINES_FROM_A_SEAT = 200;

    private final Store store;
    private final Bus bus;

    public Chat(Store store, Bus bus) {
        this.store = store;
        this.bus = bus;
    }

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
        room.readChat();
    }

    /** The same remark with the same key is said once. */
    public ChatLine say(Room room, Seat seat, Remark remark) {
        if (remark.isTyped && room.stored().isBetweenStrangers()) {
            throw new Declined(Declined.Cause.FORBIDDEN, Message.of("problem.chat-with-strangers"));
        }
        if (room.playerIn(seat)
                .flatMap(store.players()::find)
                .filter(StoredPlayer::isBanned)
                .isPresent()) {
            throw Declined.banned();
        }
        String keyHash = remark.key.map(Sha256::hex).orElse("");
        while (true) {
            room.readChat();
            List<ChatLine> lines = room.audience().chat();
            List<ChatLine> own =
                    lines.stream().filter(line -> line.seat() == seat).toList();
            for (ChatLine earlier : own) {
                if (remark.key.isPresent() && earlier.keyHash().equals(keyHash)) {
                    if (!earlier.words().equals(remark.words)) {
                        throw Declined.keyReused();
                    }
                    return earlier;
                }
            }
            if (own.size() >= MOST_LINES_FROM_A_SEAT) {
                throw new Declined(
                        Declined.Cause.CONFLICT, Message.of("problem.chat-full").with("count", MOST_LINES_FROM_A_SEAT));
            }
            ChatLine line = new ChatLine(lines.size() + 1, seat, remark.isTyped, remark.words, keyHash);
            if (store.apply(room.id(), store.chat().add(room.id(), line))) {
                room.audience().addChat(List.of(line));
                bus.say(Cluster.SAID + " " + room.id());
                return line;
            }
            if (store.games().phase(room.id()).isEmpty()) {
                throw Declined.noSuchGame();
            }
        }
    }
}
