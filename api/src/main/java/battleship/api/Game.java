package battleship.api;

import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.solver.FleetGenerator;
import battleship.table.Agent;
import battleship.table.Computers;
import battleship.table.HostedGame;
import battleship.table.Journal;
import battleship.table.Table;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;

/**
 * A game in progress, for one thread at a time. A seat is either a person's, which the program moves by calling
 * {@link #place} and {@link #fire}, or a {@link Player}'s, which moves by itself before each call returns.
 *
 * <p>A person's move that the rules refuse changes nothing, and the verdict says why. A player's is a bug, so it
 * throws a {@link battleship.rules.RefusedException}.
 */
public final class Game {
    private final Table table;

    /** Seats are filled in order, and {@link Seat#FIRST} fires first. */
    public static final class Builder {
        private final Rules rules;
        private final List<battleship.rules.game.Player> seated = new ArrayList<>();
        private final Map<Integer, Agent> agents = new HashMap<>();
        private RandomGenerator random = new SecureRandom();

        private Optional<Integer> teams = Optional.empty();

        private Builder(Rules rules) {
            this.rules = rules;
        }

        public Builder person(String name) {
            seated.add(battleship.rules.game.Player.person(name));
            return this;
        }

        public Builder player(String name, Player player) {
            agents.put(seated.size(), new PlayerAgent(player));
            seated.add(new battleship.rules.game.Player("java", Optional.of(name)));
            return this;
        }

        /** What hides the fleet of a solo game or a race. Without it, a secure random source does. */
        public Builder random(RandomGenerator source) {
            random = source;
            return this;
        }

        /** Makes so many equal teams of four, six or eight players. The teams take the seats in rotation. */
        public Builder teams(int count) {
            teams = Optional.of(count);
            return this;
        }

        /** Plays until a person must move. A game with no person in it is over when this returns. */
        public Verdict<Game> start() {
            Map<Integer, Agent> players = Map.copyOf(agents);
            Agent hider = new Computers(random);
            return Setup.of(rules, seated)
                    .then(alone -> teams.map(alone::inTeams).orElse(Verdict.accept(alone)))
                    .then(Builder::fitting)
                    .map(setup -> {
                        Table table = new Table(
                                HostedGame.untimed(setup, List.of()),
                                seat -> players.getOrDefault(seat.index(), hider),
                                Journal.NONE);
                        table.advance();
                        return new Game(table);
                    });
        }

        private static Verdict<Setup> fitting(Setup setup) {
            return FleetGenerator.of(setup.rules()).next(new Random(0)).map(fleet -> setup);
        }
    }

    private Game(Table table) {
        this.table = table;
    }

    public static Builder builder(Rules rules) {
        return new Builder(rules);
    }

    /** Gives the seat's view after the move, and after the players' replies. */
    public Verdict<View> place(Seat seat, Fleet fleet) {
        return play(new Move.Place(seat, fleet));
    }

    /** Gives the seat's view after the move, and after the players' replies. */
    public Verdict<View> fire(Seat seat, Volley volley) {
        return play(volley.firedBy(seat));
    }

    public Verdict<View> resign(Seat seat) {
        return play(Move.Resign.by(seat));
    }

    public View view(Seat seat) {
        if (!table.game().setup().seats().contains(seat)) {
            throw new IllegalArgumentException("Nobody sits in the seat " + seat + ".");
        }
        return new View(table.game().game().viewFor(seat));
    }

    public View spectatorView() {
        return new View(table.game().game().publicView());
    }

    private Verdict<View> play(Move move) {
        return table.play(move).map(played -> view(move.seat()));
    }
}
