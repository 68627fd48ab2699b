package battleship.api;

import battleship.formats.record.GameRecord;
import battleship.formats.record.RecordLines;
import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

        /** Adds a seat that the program moves. */
        public Builder person(String name) {
            seated.add(battleship.rules.game.Player.person(name));
            return this;
        }

        /** Adds a seat that moves by itself. */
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

    /** The way to a new game. */
    public static Builder builder(Rules rules) {
        return new Builder(rules);
    }

    /**
     * The game that a view would be of, if the fleets that it cannot see were these: for a player that tries moves on the
     * fleets of {@link Odds#sample}. The program moves every seat. It is refused if a fleet is missing or illegal, or would
     * not have given the answers that were heard.
     */
    public static Verdict<Game> supposing(View view, Map<Seat, Fleet> hidden) {
        return SupposedGame.of(view.told, hidden).map(Game::byHand);
    }

    /**
     * From the text of a record, as {@link #record} or any command wrote it. The program moves every seat. A game on shared or
     * overlapping seas is refused, and a last line that was cut short is left out.
     */
    public static Verdict<Game> read(String record) {
        return Notation.reading(() -> GameRecord.read(record))
                .check(read -> read.last().setup().seas() == Seas.SEPARATE
                        ? Stream.empty()
                        : Stream.of(Reason.LIMIT.because(Message.of("record.separate-seas-only"))))
                .map(read -> byHand(HostedGame.untimed(read.games().get(0).setup(), read.moves())));
    }

    /** A copy of the game as it stands, in which the program moves every seat. It costs next to nothing. */
    public Game fork() {
        return byHand(table.game());
    }

    /**
     * A {@link #fork} of the game before its first move, and after each.
     *
     * @throws battleship.rules.RefusedException if it was supposed from a shot log whose turns the rules do not allow
     */
    public List<Game> history() {
        HostedGame now = table.game();
        List<battleship.rules.game.Game> stages = now.everyStage();
        return IntStream.range(0, stages.size())
                .mapToObj(moves -> HostedGame.untimed(now.opening(), now.moves().subList(0, moves), stages.get(moves)))
                .map(Game::byHand)
                .toList();
    }

    /**
     * The text of a record file, which {@code battleship replay} and {@code review} open. It holds every fleet.
     *
     * @throws battleship.rules.RefusedException as {@link #history} does
     */
    public String record() {
        HostedGame replayed =
                HostedGame.untimed(table.game().opening(), table.game().moves());
        return RecordLines.of(replayed.opening(), replayed.moves());
    }

    /** Gives the seat's view after the move, and after the players' replies. */
    public Verdict<View> place(Seat seat, Fleet fleet) {
        return play(new Move.Place(seat, fleet));
    }

    /** Gives the seat's view after the move, and after the players' replies. */
    public Verdict<View> fire(Seat seat, Volley volley) {
        return play(volley.firedBy(seat));
    }

    /** Takes a seat out of the game, and gives its view. */
    public Verdict<View> resign(Seat seat) {
        return play(Move.Resign.by(seat));
    }

    /** What a seat knows. */
    public View view(Seat seat) {
        if (!table.game().setup().seats().contains(seat)) {
            throw new IllegalArgumentException("Nobody sits in the seat " + seat + ".");
        }
        return new View(table.game().game().viewFor(seat));
    }

    /** What everyone knows. */
    public View spectatorView() {
        return new View(table.game().game().publicView());
    }

    /** The {@link #spectatorView}. */
    @Override
    public String toString() {
        return spectatorView().toString();
    }

    /** Its agents never reply, so each seat waits for the program. */
    private static Game byHand(HostedGame game) {
        return new Game(new Table(game, seat -> (view, reply) -> {}, Journal.NONE));
    }

    private Verdict<View> play(Move move) {
        return table.play(move).map(played -> view(move.seat()));
    }
}
