package battleship.benchmarks;

import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.rules.Verdict;
import battleship.rules.game.Attribution;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Odds;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Computer;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import battleship.solver.review.Hints;
import battleship.table.Lineup;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The levels, the odds and the hints under the rules of other tables. Arguments: the sets of games for each row, a seed,
 * and optionally a part of the rows' names.
 */
public final class OtherTables {
    private static final List<Level> LEVELS = List.of(Level.MEDIUM, Level.HARD, Level.EXPERT, Level.MASTER);
    private static final int TIMED_GAMES = 2;

    /** For a hunter with no fleet, under rules that give a shot for each ship. */
    private static final int VOLLEY = 4;

    private OtherTables() {}

    private record Row(String name, Rules rules, int players, Seas seas) {
        Row(String name, Rules rules) {
            this(name, rules, 2, Seas.SEPARATE);
        }

        /** The levels take the seats in turn, so four players are two teams of one level each. */
        Setup setup(Level first, Level second) {
            List<String> kinds = IntStream.range(0, players)
                    .mapToObj(seat -> (seat % 2 == 0 ? first : second).toString())
                    .toList();
            Setup setup = Setup.of(rules, Lineup.of(kinds).orElseThrow(), seas, Attribution.NAMED)
                    .orElseThrow();
            return players > 2 ? setup.inTeams(2).orElseThrow() : setup;
        }
    }

    public static void main(String[] arguments) {
        Rules classic = Preset.CLASSIC.rules();
        List<Row> rows = List.of(
                new Row("blind-salvo", Preset.BLIND_SALVO.rules()),
                new Row("polish", Preset.POLISH.rules()),
                new Row("brazilian", Preset.BRAZILIAN.rules()),
                new Row("corners", classic.with(Spacing.CORNERS)),
                new Row("never named", classic.with(Disclosure.NEVER)),
                new Row("volleys of 3", Preset.SALVO.rules().withShots(OptionalInt.of(3))),
                new Row("teams, separate seas", classic, 4, Seas.SEPARATE),
                new Row("teams, shared seas", classic, 4, Seas.SHARED));
        int sets = Integer.parseInt(arguments[0]);
        long seed = Long.parseLong(arguments[1]) << 32;
        for (Row row : rows) {
            if (arguments.length < 3 || row.name.contains(arguments[2])) {
                System.out.println(row.name);
                if (row.players == 2) {
                    hunt(row.rules, sets, seed);
                }
                for (int rank = 1; rank < LEVELS.size(); rank++) {
                    compare(row, LEVELS.get(rank), LEVELS.get(rank - 1), sets, seed);
                }
                time(row, seed);
            }
        }
    }

    /** The moves that each level needs, alone against the same uniform fleets. There master plays as expert does. */
    private static void hunt(Rules rules, int fleets, long seed) {
        Rules solo = rules.with(Contest.SOLO)
                .withShots(
                        rules.turn() == Turn.SALVO
                                ? OptionalInt.of(rules.shots().orElse(VOLLEY))
                                : rules.shots());
        for (Level level : List.of(Level.MEDIUM, Level.HARD, Level.EXPERT)) {
            Setup setup = Setup.of(solo, Lineup.of(List.of(level.toString())).orElseThrow())
                    .orElseThrow();
            Sample moves = new Sample();
            LongStream.range(seed, seed + fleets)
                    .parallel()
                    .forEach(fleet -> moves.add(play(setup, fleet).size() - 1.0));
            System.out.println("  moves by " + level + ": " + moves.text(1));
        }
    }

    /** A set is two games, with the seats swapped. */
    private static void compare(Row row, Level upper, Level lower, int sets, long seed) {
        Sample share = new Sample();
        LongStream.range(seed, seed + sets).parallel().forEach(set -> {
            boolean first = firstWins(play(row.setup(upper, lower), 2 * set));
            boolean second = !firstWins(play(row.setup(lower, upper), 2 * set + 1));
            share.add((first ? 50 : 0) + (second ? 50 : 0));
        });
        System.out.println("  " + upper + " beats " + lower + ": " + share.text(1) + "%");
    }

    private static boolean firstWins(List<Game> games) {
        return games.get(games.size() - 1).publicView().winners().contains(Seat.FIRST);
    }

    /** The game after each move. Each level hides its own fleet. The experts do not search, which takes most of their time. */
    private static List<Game> play(Setup setup, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Computer> computers = setup.seats().stream()
                .map(seat -> new Computer(
                        new Strategy(Level.named(setup.player(seat).kind()).orElseThrow(), random.split(), false),
                        seat))
                .toList();
        List<Game> games = new ArrayList<>();
        for (Game game = Game.start(setup); game.phase() != Phase.OVER; games.add(game)) {
            Seat seat = game.publicView().toMove().get(0);
            Verdict<Move> move = seat == Seat.NOBODY
                    ? new Layouts(setup.dock(seat)).next(random).map(fleet -> new Move.Place(seat, fleet))
                    : computers.get(seat.index()).move(game.viewFor(seat));
            game = move.then(game::play).orElseThrow();
        }
        return games;
    }

    /** Each of the first player's turns in a few games of hard against hard, in the processor time of one thread. */
    private static void time(Row row, long seed) {
        Timing hints = new Timing();
        Timing exact = new Timing();
        Timing estimated = new Timing();
        Geometry geometry = Geometry.of(row.rules);
        for (int number = 0; number < TIMED_GAMES; number++) {
            for (Game game : play(row.setup(Level.HARD, Level.HARD), seed + number)) {
                if (game.turn().equals(Optional.of(Seat.FIRST))) {
                    View view = game.viewFor(Seat.FIRST);
                    long start = now();
                    Hints.of(view).orElseThrow();
                    hints.since(start);
                    start = now();
                    Odds odds = Oddsmaker.odds(geometry, view.cluesAbout(Seat.SECOND), Oddsmaker.Patience.USUAL)
                            .orElseThrow();
                    (odds.exact() ? exact : estimated).since(start);
                }
            }
        }
        System.out.println("  hints: " + hints + "\n  exact odds: " + exact + "\n  estimated odds: " + estimated);
    }

    private static long now() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static final class Timing {
        private final Sample milliseconds = new Sample();
        private int positions;
        private long slowest;

        void since(long start) {
            long taken = now() - start;
            milliseconds.add(taken / 1e6);
            slowest = Math.max(slowest, taken / 1_000_000);
            positions++;
        }

        @Override
        public String toString() {
            return positions == 0
                    ? "none"
                    : milliseconds.text(0) + " ms, at most " + slowest + ", in " + positions + " positions";
        }
    }
}
