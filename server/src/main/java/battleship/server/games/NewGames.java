package battleship.server.games;

import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.server.store.Change;
import battleship.server.store.Store;
import battleship.server.store.StoredGame;
import battleship.server.store.StoredMove;
import battleship.server.store.StoredPlayer;
import battleship.server.work.FairShare;
import battleship.table.Computers;
import battleship.table.Events;
import battleship.table.HostedGame;
import battleship.table.Journal;
import battleship.table.Table;
import battleship.table.Time;
import battleship.web.GameOptions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Works out all that is stored to begin a game. */
public final class NewGames {
    private final Store store;
    private final Rooms rooms;
    private final FairShare solver;
    private final Time time;

    private record Opening(List<StoredMove> moves, HostedGame game) {}

    public NewGames(Store store, Rooms rooms, FairShare solver, Time time) {
        this.store = store;
        this.rooms = rooms;
        this.solver = solver;
        this.time = time;
    }

    /** A game whose players are seated unasked, in this order. */
    public Change between(List<StoredPlayer> players, StoredGame stored, Setup setup) {
        Map<Seat, Newcomer> people = new LinkedHashMap<>();
        setup.seats().forEach(seat -> people.put(seat, Newcomer.unasked(players.get(seat.index()))));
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
    Change with(Map<Seat, Newcomer> people, StoredGame stored, Setup setup) {
        Opening opening = solver.run(() -> open(people, stored, setup));
        List<Change> parts = new ArrayList<>();
        parts.add(store.games().create(stored, DatabaseJournal.status(opening.game, time)));
        opening.moves.forEach(move -> parts.add(store.games().append(stored.id(), move)));
        people.forEach((seat, person) -> parts.add(person.seatedIn(stored, setup, seat, store)));
        return Change.all(parts);
    }

    private Opening open(Map<Seat, Newcomer> people, StoredGame stored, Setup setup) {
        Computers computers = rooms.computers().experienced(stored, setup);
        List<StoredMove> moves = new ArrayList<>();
        Journal collecting = (move, after) -> moves.add(DatabaseJournal.row(move, after, ""));
        Table table = new Table(rooms.start(stored, setup), seat -> computers, collecting, time, Events.IGNORED);
        people.forEach((seat, person) -> table.play(Seating.joining(table.game().setup(), seat, person.name()))
                .orElseThrow());
        return new Opening(moves, table.game());
    }
}
