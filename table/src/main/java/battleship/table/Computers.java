package battleship.table;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Computer;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;

/** The levels at a table, and whoever hides the fleet owned by nobody. They reply at once. */
public final class Computers implements Agent {
    /** How many games of a run of rematches they learn from, where they have to be made again. */
    public static final int GAMES_REMEMBERED = 10;

    private final RandomGenerator random;
    private final Map<Player, Strategy> strategies;
    private final Map<Seat, Computer> computers = new EnumMap<>(Seat.class);

    public Computers(RandomGenerator random) {
        this(random, new HashMap<>());
    }

    private Computers(RandomGenerator random, Map<Player, Strategy> strategies) {
        this.random = random;
        this.strategies = strategies;
    }

    /** The same players for another game, with what they have learnt from this one. */
    public Computers after(Game game) {
        for (Seat seat : game.setup().seats()) {
            if (Level.named(game.setup().player(seat).kind()).isPresent()) {
                computer(game.setup(), seat).learnFrom(game.viewFor(seat));
            }
        }
        return new Computers(random, strategies);
    }

    /** Throws the refusal of a fleet that cannot be placed. */
    @Override
    public void ask(View view, Reply reply) {
        reply.play(move(view).orElseThrow()).ifPresent(refusal -> {
            throw new IllegalStateException("A level broke the rules: " + refusal.reason());
        });
    }

    /** The move of the view's seat. Only a fleet that cannot be placed is refused. */
    public Verdict<Move> move(View view) {
        Seat seat = view.you().orElseThrow();
        if (seat == Seat.NOBODY) {
            return new Layouts(view.setup().dock(seat)).next(random).map(fleet -> new Move.Place(seat, fleet));
        }
        return computer(view.setup(), seat).move(view);
    }

    private Computer computer(Setup setup, Seat seat) {
        return computers.computeIfAbsent(seat, first -> new Computer(strategy(setup.player(seat)), seat));
    }

    private Strategy strategy(Player player) {
        return strategies.computeIfAbsent(
                player, first -> new Strategy(Level.named(player.kind()).orElseThrow(), random));
    }
}
