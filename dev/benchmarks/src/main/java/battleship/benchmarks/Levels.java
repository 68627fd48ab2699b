package battleship.benchmarks;

import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Computer;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import battleship.table.Lineup;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * One level against another in first games, taking turns to fire first. Under a game for one, they hunt the same fleets.
 *
 * <p>{@code Levels SEED RULES LEVEL:LEVEL:GAMES…}. The rules are presets parted by commas, and {@code untold} is classic with
 * untold sinkings. The level {@code unarmed} is an expert that uses no weapon.
 */
public final class Levels {
    private static final String UNARMED = "unarmed";
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private final Rules rules;
    private final String one;
    private final String other;
    private final DescriptiveStatistics moveMillis = new DescriptiveStatistics();

    private Levels(Rules rules, String one, String other) {
        this.rules = rules;
        this.one = one;
        this.other = other;
    }

    public static void main(String[] arguments) {
        long seed = Long.parseLong(arguments[0]) << 32;
        for (String name : arguments[1].split(",", -1)) {
            Rules rules = name.equals("untold")
                    ? Preset.CLASSIC.rules().with(Disclosure.UNTOLD)
                    : Preset.named(name).orElseThrow().rules();
            for (String pair : List.of(arguments).subList(2, arguments.length)) {
                String[] parts = pair.split(":", -1);
                Levels levels = new Levels(rules, parts[0], parts[1]);
                int games = Integer.parseInt(parts[2]);
                System.out.printf(
                        Locale.ROOT,
                        "%s, %s: %s; 99%% of %s's moves within %.1f ms%n",
                        name,
                        pair,
                        rules.contest() == Contest.SOLO ? levels.hunt(games, seed) : levels.duel(games, seed),
                        parts[0],
                        levels.moveMillis.getPercentile(99));
            }
        }
    }

    private String hunt(int games, long seed) {
        Sample saved = new Sample();
        for (int game = 0; game < games; game++) {
            saved.add(play(List.of(other), seed + game).tally(Seat.FIRST).shots()
                    - play(List.of(one), seed + game).tally(Seat.FIRST).shots());
        }
        return saved.text(2) + " shots fewer";
    }

    /** A draw is half a win. */
    private String duel(int games, long seed) {
        Sample won = new Sample();
        Sample wonByTheFirst = new Sample();
        for (int game = 0; game < games; game++) {
            List<Seat> winners = play(game % 2 == 0 ? List.of(one, other) : List.of(other, one), seed + game)
                    .winners();
            double first = winners.isEmpty() ? 50 : winners.contains(Seat.FIRST) ? 100 : 0;
            wonByTheFirst.add(first);
            won.add(game % 2 == 0 ? first : 100 - first);
        }
        return "wins " + won.text(1) + "%; the first seat wins " + wonByTheFirst.text(1) + "%";
    }

    private View play(List<String> players, long seed) {
        List<String> levels =
                players.stream().map(name -> name.replace(UNARMED, "expert")).toList();
        Setup setup = Setup.of(rules, Lineup.of(levels).orElseThrow()).orElseThrow();
        SplittableRandom random = new SplittableRandom(seed);
        List<Computer> computers = new ArrayList<>();
        for (Seat seat : setup.seats()) {
            Level level = Level.named(levels.get(seat.index())).orElseThrow();
            computers.add(new Computer(new Strategy(level, random.split()), seat));
        }
        Game game = Game.start(setup);
        while (game.phase() != Phase.OVER) {
            Seat seat = game.publicView().toMove().get(0);
            Move move = seat == Seat.NOBODY
                    ? new Move.Place(
                            seat, new Layouts(setup.dock(seat)).next(random).orElseThrow())
                    : move(computers.get(seat.index()), players.get(seat.index()), game.viewFor(seat));
            game = game.play(move).orElseThrow();
        }
        return game.publicView();
    }

    private Move move(Computer computer, String player, View view) {
        if (view.phase() != Phase.BATTLE) {
            return computer.move(view).orElseThrow();
        }
        long start = CLOCK.getCurrentThreadCpuTime();
        Move move = player.equals(UNARMED) ? computer.shoot(view) : computer.fire(view);
        if (player.equals(one)) {
            moveMillis.addValue((CLOCK.getCurrentThreadCpuTime() - start) / 1e6);
        }
        return move;
    }
}
