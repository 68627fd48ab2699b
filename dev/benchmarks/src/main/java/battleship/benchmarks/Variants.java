package battleship.benchmarks;

import static java.util.Objects.requireNonNull;

import battleship.formats.json.Json;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Ending;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Computer;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import battleship.table.Lineup;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The expert's share of the wins against hard by shooting alone: every fleet is uniform, and each set of fleets is played
 * twice, with the levels' seats swapped. Arguments: the sets for each row, a seed, and optionally a part of the rows' names.
 */
public final class Variants {
    private Variants() {}

    public static void main(String[] arguments) {
        for (Preset preset : List.of(Preset.SALVO, Preset.RACE)) {
            report(preset.rules(), 2, Seas.SEPARATE, arguments);
        }
        for (Seas seas : Seas.values()) {
            report(Preset.CLASSIC.rules(), 4, seas, arguments);
        }
    }

    private static void report(Rules rules, int players, Seas seas, String[] arguments) {
        String name = rules.name() + ", " + players + " players, " + Json.word(seas);
        if (arguments.length > 2 && !name.contains(arguments[2])) {
            return;
        }
        long seed = Long.parseLong(arguments[1]) << 32;
        Sample share = new Sample();
        IntStream.range(0, Integer.parseInt(arguments[0]))
                .parallel()
                .forEach(set -> share.add((percent(setup(rules, players, seas, 0), seed + set)
                                + percent(setup(rules, players, seas, 1), seed + set))
                        / 2));
        System.out.println(name + ": " + share.text(1) + "%");
    }

    /** Every other seat is an expert's. */
    private static Setup setup(Rules rules, int players, Seas seas, int first) {
        List<String> kinds = IntStream.range(first, first + players)
                .mapToObj(seat -> seat % 2 == 0 ? "expert" : "hard")
                .toList();
        return Setup.of(rules, Lineup.of(kinds).orElseThrow(), seas, Attribution.NAMED)
                .orElseThrow();
    }

    /** A draw is half a win. The expert does not search, which takes most of its time and gains it little. */
    private static double percent(Setup setup, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Game game = Game.start(setup);
        for (Seat owner : setup.owners()) {
            Fleet fleet = new Layouts(setup.dock(owner)).next(random).orElseThrow();
            game = game.play(new Move.Place(owner, fleet)).orElseThrow();
        }
        Map<Seat, Computer> computers = new EnumMap<>(Seat.class);
        for (Seat seat : setup.seats()) {
            Level level = Level.named(setup.player(seat).kind()).orElseThrow();
            computers.put(seat, new Computer(new Strategy(level, random.split(), false), seat));
        }
        while (game.phase() != Phase.OVER) {
            Seat seat = game.turn().orElseThrow();
            game = game.play(requireNonNull(computers.get(seat)).fire(game.viewFor(seat)))
                    .orElseThrow();
        }
        return game.publicView()
                .ending()
                .flatMap(Ending::winner)
                .map(seat -> setup.player(seat).kind().equals("expert") ? 100 : 0)
                .orElse(50);
    }
}
