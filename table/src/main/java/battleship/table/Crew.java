package battleship.table;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Captain;
import battleship.solver.play.Computer;
import battleship.solver.play.Level;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Everyone at a table who is not a person: the computer players, and whoever hides the fleet owned by nobody. */
public final class Crew {
    private final RandomGenerator random;
    private final Map<Player, Captain> captains;
    private final Map<Seat, Computer> computers = new EnumMap<>(Seat.class);

    public Crew(RandomGenerator random) {
        this(random, new HashMap<>());
    }

    private Crew(RandomGenerator random, Map<Player, Captain> captains) {
        this.random = random;
        this.captains = captains;
    }

    /** The same captains for another game, with what they have learnt from this one. */
    public Crew after(Game game) {
        for (Seat seat : game.setup().seats()) {
            if (!game.setup().player(seat).isHuman()) {
                computer(game, seat).learnFrom(game.viewFor(seat));
            }
        }
        return new Crew(random, captains);
    }

    /** The seat of a member of the crew that the game is waiting for. */
    public static Optional<Seat> due(Game game) {
        List<Seat> due =
                game.turn().map(List::of).orElseGet(() -> game.publicView().toMove());
        return due.stream()
                .filter(seat ->
                        seat == Seat.NOBODY || !game.setup().player(seat).isHuman())
                .findFirst();
    }

    /** The move of a seat that is {@link #due}. Only a fleet that cannot be placed is refused. */
    public Verdict<Move> move(Game game, Seat seat) {
        if (seat == Seat.NOBODY) {
            return new Layouts(game.setup().dock(seat)).next(random).map(fleet -> new Move.Place(seat, fleet));
        }
        return computer(game, seat).move(game.viewFor(seat));
    }

    private Computer computer(Game game, Seat seat) {
        return computers.computeIfAbsent(
                seat, first -> new Computer(captain(game.setup().player(seat)), seat));
    }

    private Captain captain(Player player) {
        return captains.computeIfAbsent(
                player, first -> new Captain(Level.named(player.kind()).orElseThrow(), random));
    }
}
