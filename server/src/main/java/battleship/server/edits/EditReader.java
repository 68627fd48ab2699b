package battleship.server.edits;

import battleship.server.chat.Chat;
import battleship.server.database.Database;
import battleship.server.games.Rooms;
import java.util.List;

/** Reads again the games in memory that have been edited, here or anywhere else. */
public final class EditReader {
    private final Database database;
    private final Rooms rooms;
    private final Chat chat;

    private int readTwice;

    private int readOnce;

    /** At first too, since a server may have stopped before it could. */
    private boolean mustErase = true;

    public EditReader(Database database, Rooms rooms, Chat chat) {
        this.database = database;
        this.rooms = rooms;
        this.chat = chat;
        readTwice = EditSql.lastEdit(database);
        readOnce = readTwice;
    }

    /** Each edit is taken in twice, since a game may have been on its way into memory the first time. */
    public synchronized void takeInEdits() {
        List<EditSql.Edit> made = EditSql.editsAfter(database, readTwice);
        if (!made.isEmpty()) {
            database.noteTokensEnded();
            mustErase = true;
        }
        made.forEach(edit -> List.of(edit.games().split(" ", -1)).forEach(id -> {
            rooms.readAgain(id);
            rooms.ifInMemory(id).ifPresent(chat::readAgain);
        }));
        readTwice = readOnce;
        readOnce = made.isEmpty() ? readOnce : made.get(made.size() - 1).number();
        mustErase = mustErase && !database.eraseThePast();
    }
}
