package battleship.solver;

import battleship.rules.Bending;
import battleship.rules.Board;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.game.Attribution;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Computer;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Games between computers, and small rule sets that mix every option. */
public final class Tables {
    private static final List<String> SHAPES = List.of("#", "##", "##", "###", "#.\n##", "#.\n.#", ".#.\n#.#");

    private Tables() {}

    public static Setup setup(Rules rules, int players, Seas seas, Attribution attribution) {
        List<Player> people = Seat.forPlayers(players).stream()
                .map(seat -> Player.person(seat.name()))
                .toList();
        return Setup.of(rules, people, seas, attribution).orElseThrow();
    }

    /** The game at each version. No computer may fire at proven water. */
    public static List<Game> play(Setup setup, Level level, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        List<Computer> computers = setup.seats().stream()
                .map(seat -> new Computer(new Strategy(level, random, false), seat))
                .toList();
        Game game = Game.start(setup);
        List<Game> games = new ArrayList<>(List.of(game));
        while (game.phase() != Phase.OVER) {
            Seat seat = game.publicView().toMove().get(0);
            Move move = seat == Seat.NOBODY
                    ? new Move.Place(
                            seat, new Layouts(setup.dock(seat)).next(random).orElseThrow())
                    : computers.get(seat.index()).move(game.viewFor(seat)).orElseThrow();
            if (move instanceof Move.Fire fire) {
                game.viewFor(seat).worthFiring(fire).orElseThrow();
            }
            game = game.play(move).orElseThrow();
            games.add(game);
        }
        return games;
    }

    /** So many ships of up to three cells, some of which bend. The fleet may not fit. */
    public static Rules mixed(Board board, int ships, Random random) {
        boolean bends = random.nextBoolean();
        return Preset.CLASSIC
                .rules()
                .with(board)
                .with(random.ints(ships, 0, SHAPES.size())
                        .sorted()
                        .mapToObj(shape -> new ShipType(
                                        "Ship " + shape,
                                        Shape.drawn(SHAPES.get(shape)).orElseThrow())
                                .with(bends && shape == 3 ? Bending.BENDS : Bending.RIGID))
                        .toList())
                .with(Spacing.values()[random.nextInt(Spacing.values().length)])
                .with(Disclosure.values()[random.nextInt(Disclosure.values().length)]);
    }
}
