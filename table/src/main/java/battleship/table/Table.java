package battleship.table;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.port.Port;
import battleship.solver.review.Hints;
import java.util.List;
import java.util.Optional;

/** A game on this machine. The computers move as soon as it is their turn. */
public final class Table implements Port {
    private final Crew crew;
    private final Room room;
    private Game game;

    /** What a table needs from the program around it. */
    public interface Room {
        /** Hears each accepted move, with the game that it led to. */
        void record(Move move, Game after);

        Verdict<Port> rematch(Setup setup, Crew crew);
    }

    private Table(Game game, Crew crew, Room room) {
        this.game = game;
        this.crew = crew;
        this.room = room;
    }

    /** Plays the opening moves, and then those of the computers until a person is due. */
    public static Verdict<Port> open(Game game, List<Move> opening, Crew crew, Room room) {
        Table table = new Table(game, crew, room);
        Verdict<Game> played = Verdict.accept(game);
        for (Move move : opening) {
            played = played.then(soFar -> table.play(move));
        }
        return played.then(soFar -> table.letComputersMove()).map(soFar -> table);
    }

    @Override
    public List<Seat> seatsHere() {
        return game.setup().seats().stream()
                .filter(seat -> game.setup().player(seat).isHuman())
                .toList();
    }

    @Override
    public Verdict<View> send(Move move) {
        return play(move).then(played -> letComputersMove()).map(played -> played.viewFor(move.seat()));
    }

    @Override
    public View viewFor(Seat seat) {
        return game.viewFor(seat);
    }

    @Override
    public View publicView() {
        return game.publicView();
    }

    @Override
    public Verdict<Hint> hint(Seat seat) {
        return Hints.of(game.viewFor(seat));
    }

    @Override
    public Verdict<Port> rematch() {
        return room.rematch(game.setup().rematch(), crew.after(game));
    }

    private Verdict<Game> letComputersMove() {
        for (Optional<Seat> due = Crew.due(game); due.isPresent(); due = Crew.due(game)) {
            Verdict<Game> played = crew.move(game, due.get()).then(this::play);
            if (played.refusal().isPresent()) {
                return played;
            }
        }
        return Verdict.accept(game);
    }

    private Verdict<Game> play(Move move) {
        Verdict<Game> played = game.play(move);
        played.value().ifPresent(after -> {
            game = after;
            room.record(move, after);
        });
        return played;
    }
}
