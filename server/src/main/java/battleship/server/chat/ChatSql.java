package battleship.server.chat;

import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.games.ChatLine;
import java.util.List;
import java.util.Map;

/** What players have said. */
public final class ChatSql {

    private ChatSql() {}

    /** It loses if the number is taken, or the game is gone. */
    public static Change add(String game, ChatLine line) {
        return Change.guard(
                "INSERT INTO chat SELECT id, ?, ?, ?, ?, ? FROM games WHERE id = ? ON CONFLICT DO NOTHING",
                line.number(),
                line.seat(),
                line.isTyped(),
                line.words(),
                line.keyHash(),
                game);
    }

    public static List<ChatLine> after(Database database, String game, int number) {
        return database.list(
                ChatLine.class,
                "SELECT *, typed AS is_typed FROM chat WHERE game = ? AND number > ? ORDER BY number",
                game,
                number);
    }

    /** Of a shared database's games with so many lines, those that have more. */
    public static List<String> grown(Database database, Map<String, Integer> lines) {
        return database.texts(
                "SELECT game FROM chat JOIN unnest(?::text[], ?::integer[]) AS known (id, seen) ON game = id AND number = seen + 1",
                lines.keySet().toArray(String[]::new),
                lines.values().stream().mapToInt(count -> count).toArray());
    }
}
