package battleship.server.games;

import battleship.rules.game.Phase;
import battleship.server.database.Database;
import battleship.server.work.Chores;
import battleship.table.HostedGame;
import battleship.table.Time;

/** Finds the games that are due, so that clocks and computers' turns outlive the server that began them. */
public record DueGames(Database database, Rooms rooms, Chores chores, Time time) {
    public void attendToAll() {
        GameSql.dueBy(database, time.now())
                .forEach((id, dueAt) ->
                        chores.runUnlessRunning(id, () -> rooms.find(id).ifPresent(room -> attend(room, dueAt))));
    }

    /** A clock may turn out to have time left, after an outage or a late arrival. */
    private void attend(Room room, long dueAt) {
        room.advance();
        HostedGame game = room.game();
        if (game.phase() == Phase.OVER) {
            rooms.countResult(room);
        }
        if (game.agentDue().isEmpty()) {
            database.apply(room.id(), GameSql.postpone(room.id(), dueAt, game.deadline(time)));
        }
    }
}
