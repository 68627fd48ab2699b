package battleship.rules.game;

import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A game, which never changes: a move gives a new one. Each phase refuses every move but those it overrides. */
public abstract sealed class Game permits Preparing, Battle, Over {
    final Position position;

    Game(Position position) {
        this.position = position;
    }

    public static Game start(Setup setup) {
        return Preparing.orReady(Position.start(setup));
    }

    /**
     * The game that a view would be of, if these were its fleets. They must be legal and agree with every answer, and
     * hits must not be anonymous.
     */
    public static Game supposing(View view, Map<Seat, Fleet> fleets) {
        Position position = new Position(view.version(), view.scoreboard(), BySeat.none(), view.events(), Map.of());
        for (Map.Entry<Seat, Fleet> owned : fleets.entrySet()) {
            position = position.hiding(owned.getKey(), owned.getValue());
        }
        return Over.orElse(position, Preparing::orReady);
    }

    public final Verdict<Game> play(Move move) {
        return move.match(this::join, this::place, this::fire, this::resign);
    }

    /** What one seat knows. */
    public final View viewFor(Seat seat) {
        return view(Optional.of(seat));
    }

    /** What a spectator knows. */
    public final View publicView() {
        return view(Optional.empty());
    }

    public final Setup setup() {
        return position.setup();
    }

    /** Who is to fire, during the battle. */
    public Optional<Seat> turn() {
        return Optional.empty();
    }

    public abstract Phase phase();

    Verdict<Game> join(Move.Join join) {
        return notNow();
    }

    Verdict<Game> place(Move.Place place) {
        return notNow();
    }

    Verdict<Game> fire(Move.Fire fire) {
        return notNow();
    }

    Verdict<Game> resign(Move.Resign resign) {
        return notNow();
    }

    /** Takes a player out. Unless that ends the game, the phase says how it goes on. */
    final Verdict<Game> without(Move.Resign resign, Function<Position, Game> goingOn) {
        return among(position.scoreboard().playing(), resign, Message.of("move.not-playing"))
                .check(seat -> resign.exit().objectionsToResigning())
                .map(seat ->
                        Over.orElse(position.after(new Event.Left(position.nextMove(), seat, resign.exit())), goingOn));
    }

    static Verdict<Seat> among(List<Seat> seats, Move move, Message otherwise) {
        return Expect.among(seats, move.seat(), () -> Reason.NOT_NOW.because(otherwise));
    }

    Optional<Ending> ending() {
        return Optional.empty();
    }

    private Verdict<Game> notNow() {
        return Verdict.refuse(phase().notNow());
    }

    private View view(Optional<Seat> viewer) {
        List<Seat> team = viewer.map(setup().teams()::of).orElse(List.of());

        return new View(
                position.moves(),
                phase(),
                turn(),
                viewer,
                position.fleetsOf(team),
                position.scoreboard(),
                position.heardBy(team),
                ending());
    }
}
