package battleship.server.lobby;

import battleship.requests.GameOptions;
import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.games.GameSql;
import battleship.server.games.Rooms;
import battleship.server.games.StoredGame;
import battleship.server.games.StoredMove;
import battleship.server.games.StoredStatus;
import battleship.server.players.StoredPlayer;
import battleship.server.work.FairShare;
import battleship.table.Computers;
import battleship.table.HostedGame;
import battleship.table.Journal;
import battleship.table.Listener;
import battleship.table.Table;
import battleship.table.Time;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Works out all that is stored to begin a game. */
public record NewGames(Database database, Rooms rooms, FairShare solver, Time time) {

    private record Opening(List<StoredMove> moves, HostedGame game) {}

    /** A game whose players are seated unasked, in this order. */
    public Change between(List<StoredPlayer> players, StoredGame stored, Setup setup) {
        Map<Seat, Occupant> people = new LinkedHashMap<>();
        setup.seats().forEach(seat -> people.put(seat, Occupant.unasked(players.get(seat.index()))));
        return with(people, stored, setup);
    }

    /** Throws the refusal of rules whose fleet cannot be placed. */
    public void requireFit(Setup setup) {
        solver.run(() -> {
            GameOptions.requireFit(setup.rules());
            return true;
        });
    }

    /** A game is stored with its computers' fleets, so that none is stored whose fleet cannot be placed. */
    Change with(Map<Seat, Occupant> people, StoredGame stored, Setup setup) {
        Opening opening = solver.run(() -> open(people, stored, setup));
        List<Change> parts = new ArrayList<>();
        parts.add(GameSql.create(stored, StoredStatus.of(opening.game, time)));
        opening.moves.forEach(move -> parts.add(GameSql.append(stored.id(), move)));
        people.forEach((seat, person) -> parts.add(person.seatedIn(stored, setup, seat, database)));
        return Change.all(parts);
    }

    private Opening open(Map<Seat, Occupant> people, StoredGame stored, Setup setup) {
        Computers computers = rooms.computers().experienced(stored, setup);
        List<StoredMove> moves = new ArrayList<>();
        Journal collecting = (move, after) -> moves.add(StoredMove.of(move, after, ""));
        Table table = new Table(rooms.start(stored, setup), seat -> computers, collecting, time, Listener.IGNORED);
        people.forEach((seat, person) -> table.play(Seating.joining(table.game().setup(), seat, person.name()))
                .orElseThrow());
        return new Opening(moves, table.game());
    }
}
