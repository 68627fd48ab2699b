package battleship.benchmarks;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.game.TargetArea;
import battleship.rules.game.View;
import battleship.rules.notation.ShotLog;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.review.Hints;
import battleship.solver.review.PaperOdds;
import battleship.solver.review.Review;
import battleship.solver.review.SunkShips;
import battleship.table.Computers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * A seeded search for legal rules that cost too much. Each game's fleets are placed, and at several stages of it every
 * computer moves and a hint, the odds and a grade are asked for.
 *
 * <p>{@code Extremes GAMES [FIRST_SEED [SHOTS [SECONDS]]]}: the most shots of a game, and the processor time that a job may take.
 */
public final class Extremes {
    /** The quarter of a server's heap that one job may have, and what Java itself needs. */
    private static final String HEAP = "-Xmx200m";

    private static final int STAGES = 3;

    /** One game in so many is reviewed whole, which takes longer than all else. */
    private static final int REVIEWED = 10;

    private final Setup setup;
    private final Random random;
    private final Meter meter;
    private final List<Game> games = new ArrayList<>();
    private final Computers computers;

    private Extremes(long seed, Meter meter) {
        this.meter = meter;
        setup = new ExtremeRules(new SplittableRandom(seed)).next();
        random = new Random(seed);
        computers = new Computers(new SplittableRandom(seed));
        games.add(Game.start(setup));
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        System.exit(underACap(args).inheritIO().start().waitFor());
    }

    static ProcessBuilder underACap(String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                HEAP,
                "-XX:+UseSerialGC",
                "-XX:MarkSweepDeadRatio=0",
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                Search.class.getName()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command);
    }

    /** The process under the cap. */
    public static final class Search {
        private Search() {}

        public static void main(String[] args) {
            long first = args.length > 1 ? Long.parseLong(args[1]) : 1;
            int shots = args.length > 2 ? Integer.parseInt(args[2]) : Integer.MAX_VALUE;
            Meter meter = new Meter(args.length > 3 ? Long.parseLong(args[3]) : 120);
            for (long seed = first; seed < first + Long.parseLong(args[0]); seed++) {
                Extremes game = new Extremes(seed, meter);
                System.out.println(seed + ": " + ExtremeRules.describe(game.setup));
                meter.start(seed);
                game.play(shots, seed % REVIEWED == 0);
            }
            System.out.println(meter);
            System.exit(meter.hasFaults() ? 1 : 0);
        }
    }

    private void play(int mostShots, boolean isReviewed) {
        while (last().phase() != Phase.BATTLE) {
            Optional<Move> fleet =
                    meter.ofComputers("fleet", () -> computers.move(view()).value());
            if (fleet.isEmpty()) {
                return;
            }
            play(fleet.get());
        }
        // Shots that seek out the ships leave many more wounded than a computer would.
        boolean peeks = random.nextBoolean();
        int shots = Math.min(
                mostShots,
                setup.players().size() * setup.rules().board().cells().size() / (peeks ? 4 : 2));
        for (int stage = 0; stage < STAGES; stage++) {
            while (isOn() && view().shots().size() < shots * stage / (STAGES - 1)) {
                play(blindShot(peeks));
            }
            if (!isOn()) {
                break;
            }
            askTheSolver();
            for (int turn = 0; turn < setup.players().size() && isOn(); turn++) {
                play(meter.ofComputers("move", () -> computers.move(view()).orElseThrow()));
            }
            View before = games.get(games.size() - 2).publicView();
            meter.of("review", () -> Review.ofLastVolley(last().publicView(), before));
        }
        if (isReviewed) {
            review(Math.min(mostShots, Review.MOST_SHOTS_COUNTED));
        }
    }

    private void askTheSolver() {
        View view = view();
        meter.of("hint", () -> Hints.of(view).orElseThrow());
        if (setup.attribution() == Attribution.NAMED) {
            List<Clue> clues = view.cluesAbout(
                    view.targetAreas(view.toMove().get(0)).get(0).owners().get(0));
            meter.of("odds", () -> PaperOdds.of(new ShotLog(setup.rules(), clues), Oddsmaker.Patience.USUAL));
            meter.of("wrecks", () -> SunkShips.proven(setup.rules(), clues, Cell.TOP_LEFT));
        }
    }

    private void review(int mostShots) {
        int version = games.size() - 1;
        while (games.get(version).publicView().shots().size() > mostShots) {
            version--;
        }
        View end = games.get(version).publicView();
        meter.of("review", () -> Review.of(end, earlier -> games.get(earlier).publicView()));
    }

    private Move blindShot(boolean peeks) {
        Seat seat = last().publicView().toMove().get(0);
        List<TargetArea> areas = view().targetAreas(seat);
        TargetArea area = areas.get(random.nextInt(areas.size()));
        List<Cell> open = new ArrayList<>(area.open().stream().toList());
        Collections.shuffle(open, random);
        if (peeks && random.nextInt(4) > 0) {
            Seat owner = area.owners().get(0);
            Cells ships = last().viewFor(owner).fleet(owner).orElseThrow().cells();
            open.sort(Comparator.comparing(cell -> !ships.contains(cell)));
        }
        return new Move.Fire(seat, area.target(), open.subList(0, area.volleySize()));
    }

    private void play(Move move) {
        games.add(last().play(move).orElseThrow());
    }

    private boolean isOn() {
        return last().phase() == Phase.BATTLE;
    }

    private View view() {
        return last().viewFor(last().publicView().toMove().get(0));
    }

    private Game last() {
        return games.get(games.size() - 1);
    }
}
